#include "import/formats/typed_lines.hpp"

#include "import/text.hpp"

namespace millionaire::importer {
namespace {

void read_label(TypedLine& line) {
    constexpr std::size_t longest_label = 32;
    std::string_view text = line.whole;
    const bool is_starred = take_prefix(text, "*");
    take_prefix(text, "(");
    const std::size_t end = text.substr(0, longest_label).find_first_of(").:");
    if (end == std::string_view::npos)
        return;
    const std::string_view label = trimmed(text.substr(0, end));
    std::string_view rest = text.substr(end + 1);
    if (text[end] != ')' && !label.empty() && is_digit(label.front()) && !rest.empty() && is_digit(rest.front()))
        return; // 1.5 or 1:30
    line.letter = place_of_letter(label);
    line.numeral = whole_number(label);
    if (line.letter || line.numeral) {
        if (text[end] == '.')
            take_prefix(rest, ")");
    } else {
        const bool has_colon = text[end] == ':' || take_prefix(rest, ":");
        const Heading heading = read_heading(label);
        if (heading.role == Role::answer && heading.label != Heading::Label::none)
            (heading.label == Heading::Label::letter ? line.letter : line.numeral) = heading.index;
        else if (has_colon || squeezed(label) == "odp" || heading.label == Heading::Label::numeral)
            line.role = heading.role == Role::answer ? Role::right : heading.role;
    }
    line.rest = trimmed(rest);
    line.is_starred = is_starred;
}

} // namespace

const TypedLine& TypedLines::peek(std::size_t ahead) {
    while (ahead_.size() <= ahead) {
        TypedLine& line = ahead_.emplace_back();
        while (!text_.empty() && line.whole.empty()) {
            line.whole = trimmed(take_line(text_));
            ++number_;
            // A rule such as "-----" parts questions as an empty line does.
            if (line.whole.size() > 2 && line.whole.find_first_not_of("-=_*") == std::string_view::npos)
                line.whole = {};
            line.follows_gap |= line.whole.empty();
        }
        line.number = line.whole.empty() ? 0 : number_;
        read_label(line);
    }
    return ahead_[ahead];
}

TypedLine TypedLines::take() {
    const TypedLine line = peek();
    ahead_.pop_front();
    return line;
}

} // namespace millionaire::importer

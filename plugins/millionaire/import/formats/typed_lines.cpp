#include "import/formats/typed_lines.hpp"

#include "import/text.hpp"

#include <utility>

namespace millionaire::importer {
namespace {

void read_label(TypedLine& line) {
    constexpr std::size_t longest_label = 32;
    std::string_view text = line.whole;
    const bool is_starred = take_prefix(text, "*");
    take_prefix(text, "(");
    const std::string_view start = text.substr(0, longest_label);
    // Before a dash, a number is more likely part of a sum.
    const std::size_t dash = start.empty() || is_digit(start.front()) ? std::string_view::npos : start.find(" - ");
    const std::size_t end = std::min(start.find_first_of(").:"), dash);
    if (end == std::string_view::npos)
        return;
    const std::string_view label = trimmed(text.substr(0, end));
    std::string_view rest = text.substr(end == dash ? end + 2 : end + 1);
    if (text[end] != ')' && !label.empty() && is_digit(label.front()) && !rest.empty() && is_digit(rest.front()))
        return; // 1.5 or 1:30
    line.letter = place_of_letter(label);
    line.numeral = whole_number(label);
    if (line.letter || line.numeral) {
        if (text[end] == '.')
            take_prefix(rest, ")");
    } else {
        const bool has_colon = text[end] == ':' || end == dash || take_prefix(rest, ":");
        const Heading heading = read_heading(label);
        if (heading.role == Role::answer && heading.label != Heading::Label::none)
            (heading.label == Heading::Label::letter ? line.letter : line.numeral) = heading.index;
        else if (has_colon || squeezed(label) == "odp" || heading.label == Heading::Label::numeral)
            line.role = heading.role == Role::answer ? Role::right : heading.role;
    }
    line.rest = trimmed(rest);
    line.is_starred = is_starred;
}

/// Where the next answer starts in "a) Mars  b) Venus"; the line's size if it holds just one.
std::size_t end_of_first_answer(std::string_view line) {
    if (line.size() < 2 || !place_of_letter(line.substr(0, 1)) || line[1] != ')')
        return line.size();
    const std::size_t next = line.find(std::string{static_cast<char>(line[0] + 1), ')', ' '}, 4);
    return next != std::string_view::npos && (line[next - 1] == ' ' || line[next - 1] == '\t') ? next : line.size();
}

} // namespace

const TypedLine& TypedLines::peek(std::size_t ahead) {
    while (ahead_.size() <= ahead) {
        TypedLine& line = ahead_.emplace_back();
        line.whole = std::exchange(rest_of_line_, {});
        while (!text_.empty() && line.whole.empty()) {
            line.whole = trimmed(take_line(text_));
            ++number_;
            // A rule such as "-----" parts questions as an empty line does.
            if (line.whole.size() > 2 && line.whole.find_first_not_of("-=_*") == std::string_view::npos)
                line.whole = {};
            line.follows_gap |= line.whole.empty();
        }
        rest_of_line_ = line.whole.substr(end_of_first_answer(line.whole));
        line.whole = trimmed(line.whole.substr(0, line.whole.size() - rest_of_line_.size()));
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

#include "import/formats/typed_lines.hpp"

#include "import/formats/key_list.hpp"
#include "import/formats/markdown.hpp"
#include "import/marks.hpp"

#include <utility>

namespace millionaire::importer {
namespace {

constexpr std::size_t longest_label = 32;

/// "Question 2" on a line of its own.
void read_bare_question_label(TypedLine& line) {
    if (line.whole.size() > longest_label || !is_digit(line.whole.back()) || is_digit(line.whole.front()))
        return;
    // "Q2" may be a quarter.
    const Heading heading = line.whole.size() > 4 ? read_heading(line.whole) : Heading();
    if (heading.role == Role::question && heading.label == Heading::Label::numeral) {
        line.role = Role::question;
        line.question_number = heading.index;
    }
}

/// "The correct answer is B."
bool read_key_sentence(TypedLine& line) {
    const std::string_view text = line.whole.substr(0, line.whole.size() - (line.whole.ends_with('.') ? 1 : 0));
    const std::size_t verb = text.size() - std::min(text.size(), std::string_view(" is B").size());
    if (!is_one_of(text.substr(verb, 4), {" is ", " to "}) || !place_of_letter(text.substr(verb + 4)))
        return false;
    if (!is_one_of(squeezed(text.substr(0, verb)), {"theanswer", "thecorrectanswer", "therightanswer", "correctanswer",
                                                    "poprawnaodpowiedz", "prawidlowaodpowiedz"}))
        return false;
    line.role = Role::right;
    line.rest = text.substr(verb + 4);
    return true;
}

/// "Option B", "Question 2" or, with a colon, any column's name.
void read_worded_label(TypedLine& line, std::string_view label, bool has_colon) {
    const Heading heading = read_heading(label);
    if (heading.role == Role::answer && heading.label != Heading::Label::none)
        (heading.label == Heading::Label::letter ? line.letter : line.numeral) = heading.index;
    else if (has_colon || is_one_of(squeezed(label), {"odp", "ans"}) || heading.label == Heading::Label::numeral)
        line.role = heading.role == Role::answer ? Role::right : heading.role;
    if (line.role == Role::question && heading.label == Heading::Label::numeral)
        line.question_number = heading.index;
}

void read_label(TypedLine& line) {
    std::string_view text = line.whole;
    const bool is_starred = take_prefix(text, "*") || take_tick(text);
    take_prefix(text, "(");
    const std::string_view start = text.substr(0, longest_label);
    // Before a dash, a number is more likely part of a sum.
    const std::size_t dash = start.empty() || is_digit(start.front()) ? std::string_view::npos : start.find(" - ");
    const std::size_t end = std::min(start.find_first_of(").:"), dash);
    if (end == std::string_view::npos)
        return read_bare_question_label(line);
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
        read_worded_label(line, label, text[end] == ':' || end == dash || take_prefix(rest, ":"));
    }
    line.rest = trimmed(rest);
    line.is_starred = is_starred;
}

} // namespace

const TypedLine& TypedLines::peek(std::size_t ahead) {
    while (ahead_.size() <= ahead)
        ahead_.push_back(read_line());
    return ahead_[ahead];
}

TypedLine TypedLines::take() {
    const TypedLine line = peek();
    ahead_.pop_front();
    return line;
}

TypedLine TypedLines::read_line() {
    TypedLine line;
    line.whole = std::exchange(rest_of_line_, {});
    while (!text_.empty() && line.whole.empty()) {
        line.whole = trimmed(take_line(text_));
        ++number_;
        // A rule such as "-----" parts questions as an empty line does.
        if (line.whole.size() > 2 && line.whole.find_first_not_of("-=_*") == std::string_view::npos)
            line.whole = {};
        line.follows_gap |= line.whole.empty();
    }
    if (line.whole.empty())
        return line;
    line.number = number_;
    rest_of_line_ = line.whole.substr(rows_.end_of_first_piece(line.whole, text_));
    line.whole = trimmed(line.whole.substr(0, line.whole.size() - rest_of_line_.size()));

    std::size_t bold_end = 0;
    if (std::optional<PlainLine> plain = without_markdown(line.whole)) {
        line.whole = rewritten_.emplace_back(std::move(plain->text));
        bold_end = plain->bold_end;
    }
    line.heads_key_list = heads_key_list(line.whole, text_);
    line.follows_gap |= line.heads_key_list;
    if (!line.heads_key_list && !read_key_sentence(line))
        read_label(line);
    const bool has_label = line.letter || line.numeral;
    const std::size_t bullet = line.whole.starts_with("- ") || line.whole.starts_with("* ") ? 2 : 0;
    line.is_bold = bold_end > 0 && bold_end >= (has_label ? line.rest.size() : line.whole.size() - bullet);
    return line;
}

} // namespace millionaire::importer

#include "import/formats/answer_rows.hpp"

#include "import/text.hpp"

namespace millionaire::importer {
namespace {

/// The "b)", "(b)" or "B." that `text` starts with.
std::string label_at_start(std::string_view text) {
    const std::size_t letter = text.starts_with('(') ? 1 : 0;
    const bool has_label = text.size() > letter + 1 && (text[letter + 1] == ')' || text[letter + 1] == '.') &&
                           place_of_letter(text.substr(letter, 1));
    return std::string(text.substr(0, has_label ? letter + 2 : 0));
}

std::string label_after(std::string label) {
    ++label[label.size() - 2];
    return label;
}

bool is_first_label(std::string_view label) {
    return !label.empty() && place_of_letter(label.substr(label.size() - 2, 1)) == 0U;
}

/// Where it stands between blanks in `line`; the line's size if nowhere.
std::size_t find_label(std::string_view line, std::string_view label, std::size_t from) {
    const auto is_gap = [&](std::size_t at) { return at < line.size() && (line[at] == ' ' || line[at] == '\t'); };
    std::size_t at = line.find(label, from);
    while (at != std::string_view::npos && !(is_gap(at - 1) && is_gap(at + label.size())))
        at = line.find(label, at + 1);
    return std::min(at, line.size());
}

bool follows_wide_gap(std::string_view line, std::size_t at) {
    return at < line.size() && (line.substr(0, at).ends_with("  ") || line.substr(0, at).ends_with('\t'));
}

/// Moves what follows `label` in that answer into a new last one.
void move_down(std::vector<std::string>& answers, std::size_t place, std::string_view label) {
    const std::string line = answers[place];
    if (const std::size_t at = find_label(line, label, 1); at < line.size()) {
        answers[place] = trimmed(std::string_view(line).substr(0, at));
        answers.emplace_back(trimmed(std::string_view(line).substr(at + label.size())));
    }
}

std::string label_below(std::string_view below) {
    constexpr std::size_t bytes_searched = 64;
    return label_at_start(trimmed(below.substr(0, bytes_searched)));
}

/// "Which is red? a) Mars b) Venus", unless the answers are below and these labels are part of the question.
std::size_t end_of_question(std::string_view line, std::string_view below) {
    const std::size_t mark = line.find_last_of("?:");
    const std::string_view rest = mark == std::string_view::npos ? "" : trimmed(line.substr(mark + 1));
    const std::string label = label_at_start(rest);
    const bool has_answers = is_first_label(label) && label.ends_with(')') &&
                             find_label(rest, label_after(label), label.size()) < rest.size() &&
                             !is_first_label(label_below(below));
    return has_answers ? line.size() - rest.size() : line.size();
}

} // namespace

std::size_t AnswerRows::end_of_first_piece(std::string_view line, std::string_view below) {
    const std::string label = label_at_start(line);
    if (label.empty())
        return end_of_question(line, below);
    const std::size_t next = find_label(line, label_after(label), label.size() + 2);
    // A third label tells "A. Mars B. Venus" from "A. Susan B. Anthony".
    if (is_first_label(label)) {
        const std::string third = label_after(label_after(label));
        in_rows_ = next < line.size() && (label_below(below) == third || find_label(line, third, next) < line.size());
    }
    return label.ends_with(')') || in_rows_ || follows_wide_gap(line, next) ? next : line.size();
}

void split_columns(std::vector<std::string>& answers) {
    if (answers.size() != 2)
        return;
    for (const std::string label : {"c)", "C)", "(c)", "(C)", "c.", "C."}) {
        const bool has_both = find_label(answers[0], label, 1) < answers[0].size() &&
                              find_label(answers[1], label_after(label), 1) < answers[1].size();
        // After one space, "C." may be someone's initial and a lone "(c)" a copyright.
        if (follows_wide_gap(answers[0], find_label(answers[0], label, 1)) || (has_both && label.ends_with(')'))) {
            move_down(answers, 0, label);
            return move_down(answers, 1, label_after(label));
        }
    }
}

} // namespace millionaire::importer

#pragma once

#include "import/formats/answer_rows.hpp"
#include "import/heading.hpp"

#include <deque>
#include <string>

namespace millionaire::importer {

/// A line of a quiz as people type one, with what its first word suggests that it is.
struct TypedLine {
    /// 0 past the end of the text.
    std::size_t number = 0;
    std::string_view whole;
    bool follows_gap = false;

    /// "B) ..." has the letter 1, "2. ..." the numeral 2, and "Answer: ..." the role `right`.
    std::optional<std::size_t> letter;
    std::optional<std::size_t> numeral;
    Role role = Role::unused;
    /// What follows that label.
    std::string_view rest;
    /// A star or a tick stood before the label.
    bool is_starred = false;
    /// All that follows its label or bullet was bold.
    bool is_bold = false;
    /// "Question 2: ..." has 2.
    std::optional<std::size_t> question_number;
    /// Such as "Answer key:". It counts as following a gap, so that it is no part of the question above.
    bool heads_key_list = false;

    /// Whether its label is that of the answer at `place`.
    bool labels(std::size_t place, bool by_letter) const { return by_letter ? letter == place : numeral == place + 1; }
};

/// A text's lines that aren't empty, with a look ahead.
class TypedLines {
public:
    explicit TypedLines(std::string_view text) : text_(text) {}

    const TypedLine& peek(std::size_t ahead = 0);
    TypedLine take();
    std::size_t bytes_left() const { return text_.size(); }

private:
    TypedLine read_line();

    std::string_view text_;
    std::string_view rest_of_line_;
    AnswerRows rows_;
    std::size_t number_ = 0;
    std::deque<TypedLine> ahead_;
    /// Owns the text of lines whose Markdown was taken off.
    std::deque<std::string> rewritten_;
};

} // namespace millionaire::importer

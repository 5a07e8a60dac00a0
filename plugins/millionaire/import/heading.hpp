#pragma once

#include <optional>
#include <string_view>

namespace millionaire::importer {

/// What a column holds.
enum class Role {
    unused,
    question,
    answer, ///< One of those that `right` picks from.
    right,  ///< A letter, a number or a text beside `answer` columns; the answer itself beside `wrong` ones.
    wrong,
    level,
    category,
    explanation,
    type,
    keep_order,
    time_limit, ///< Not imported, but it marks the template of a quiz tool.
};

/// What a column's name says, in English or Polish.
struct Heading {
    enum class Label { none, letter, numeral };

    Role role = Role::unused;
    /// "Answer B" has the letter 1; "Option 2" has the numeral 2.
    Label label = Label::none;
    std::size_t index = 0;
    bool is_polish = false;
    /// As in "Right answer (letter)" and "correctIndex".
    bool says_letter = false;
    bool says_number = false;
};

Heading read_heading(std::string_view title);

} // namespace millionaire::importer

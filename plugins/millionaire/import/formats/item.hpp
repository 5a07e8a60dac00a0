#pragma once

#include "import/workbook.hpp"
#include "rules/question.hpp"

namespace millionaire::importer {

/// A question from a format that has no columns, on its way into a row.
struct Item {
    enum class Labels { none, letters, numerals };

    std::size_t line = 0;
    /// As typed before the question.
    std::optional<std::size_t> number;
    std::string question;
    std::vector<std::string> answers;
    Labels labels = Labels::none;
    /// The answers whose lines have a star, a tick or bold that the others' lack.
    Picks marked;
    std::string key;
    std::string type;
    std::string level;
    std::string category;
    std::string explanation;

    /// Adds this answer to the key.
    void mark_right(std::size_t place);
    /// A key that is one of the answers' labels means that answer, whatever the answers say.
    void set_key(std::string_view typed);
    /// Makes a key of the marks on the answers, if there is none.
    void use_marks();
    bool lacks_key() const { return key.empty() && answers.size() > 1; }

    void add_to(Sheet& sheet) const;
};

} // namespace millionaire::importer

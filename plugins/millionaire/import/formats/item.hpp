#pragma once

#include "import/workbook.hpp"

namespace millionaire::importer {

/// A question from a format that has no columns, on its way into a row.
struct Item {
    std::size_t line = 0;
    std::string question;
    std::vector<std::string> answers;
    std::string key;
    std::string type;
    std::string level;
    std::string category;
    std::string explanation;

    /// Adds this answer to the key.
    void mark_right(std::size_t place);

    void add_to(Sheet& sheet) const;
};

} // namespace millionaire::importer

#pragma once

#include "import/heading.hpp"
#include "import/key.hpp"
#include "import/workbook.hpp"

namespace millionaire::importer {

struct Column {
    Role role = Role::unused;
    /// Of an answer: 0 is A.
    std::size_t place = 0;

    bool operator==(const Column&) const = default;
};

/// Where a sheet has what. It is found by find_layout(), and the user may correct it.
struct Layout {
    std::vector<Column> columns;
    /// The columns' names. None if the sheet has no header.
    std::vector<std::string> titles;
    /// The index of the row below the header.
    std::size_t first_row = 0;
    /// How many cells a row has if no stray separator has shifted them.
    std::size_t width = 0;
    KeyHints hints;
    KeyStyle style = KeyStyle::automatic;
    /// In place of a key, the right answer's own cell is marked: "*Mars".
    bool marks_right = false;
    bool is_polish = false;

    std::vector<std::size_t> columns_of(Role role) const;
    Choices choices_in(const Row& row) const;
};

/// By the sheet's header if it has one, else by what its cells look like.
Layout find_layout(const Sheet& sheet);

/// How many of a sheet's first rows its layout is judged by.
inline constexpr std::size_t sampled_rows = 200;

} // namespace millionaire::importer

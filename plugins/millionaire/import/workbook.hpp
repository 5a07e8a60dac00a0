// Every format is read into rows of cells, so that one piece of code understands them all.
#pragma once

#include "import/message.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace millionaire::importer {

/// A view of one of a sheet's rows.
class Row {
public:
    Row(std::size_t line, const char* text, std::span<const std::uint32_t> bounds)
        : line_(line), text_(text), bounds_(bounds) {}

    /// Where it starts in the file, from 1: a text's line or a spreadsheet's row.
    std::size_t line() const { return line_; }
    std::size_t size() const { return bounds_.size() - 1; }
    /// How many of its cells from `first` on aren't empty.
    std::size_t filled(std::size_t first = 0) const;

    /// Empty past its end.
    std::string_view operator[](std::size_t column) const {
        return column < size() ? std::string_view(text_ + bounds_[column], text_ + bounds_[column + 1]) : "";
    }

private:
    std::size_t line_;
    const char* text_;
    std::span<const std::uint32_t> bounds_;
};

/// Rows of tidy cells, with no empty row. Adding to it throws a Refusal at the limits.
class Sheet {
public:
    Sheet() = default;
    /// The limits count `earlier` and the sheets before that too.
    Sheet(std::string title, const Sheet& earlier);

    std::string name;
    /// The columns' names, in a format that has them apart from the rows.
    std::vector<std::string> titles;
    /// Its cells were split at a character, which a stray one in the text shifts.
    bool is_delimited = false;
    /// Where a list of keys starts that could not be matched to the questions above it.
    std::optional<std::size_t> unmatched_key_line;

    std::size_t size() const { return rows_.size(); }
    Row operator[](std::size_t index) const;

    void reserve(std::size_t bytes) { text_.reserve(bytes); }
    void add_cell(std::string_view text);
    /// Leaves the cells before `column` empty.
    void add_cell_at(std::size_t column, std::string_view text);
    void end_row(std::size_t line);
    /// Forgets the cells since the last row's end.
    void abandon_row();

private:
    struct Extent {
        std::uint32_t line;
        std::uint32_t first_bound;
        std::uint32_t cells;
    };

    std::size_t cells_in_open_row() const { return bounds_.size() - 1 - open_row_; }
    std::size_t bytes() const { return earlier_bytes_ + text_.size() + bounds_.size() * sizeof(std::uint32_t); }

    /// All cells end to end, which keeps a million rows in a few allocations.
    std::string text_;
    std::vector<std::uint32_t> bounds_{0};
    std::vector<Extent> rows_;
    std::size_t open_row_ = 0;
    std::size_t earlier_bytes_ = 0;
    std::size_t earlier_rows_ = 0;
};

struct Workbook {
    /// As the user knows it: "CSV".
    const char* format = "";
    /// At least one.
    std::vector<Sheet> sheets;
    /// What the text was read as, if it wasn't Unicode.
    const char* code_page = nullptr;
    /// It would read otherwise in another language, for its code page or for its numbers and dates.
    bool follows_language = false;

    /// Invalidates the one that it gave before.
    Sheet& add_sheet(std::string name);
};

Refusal too_large_unpacked();
Refusal too_deeply_nested();

} // namespace millionaire::importer

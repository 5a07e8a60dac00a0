#include "import/workbook.hpp"

#include "import/limits.hpp"
#include "import/text.hpp"

namespace millionaire::importer {

std::size_t Row::filled(std::size_t first) const {
    std::size_t count = 0;
    for (std::size_t column = first; column < size(); ++column)
        count += (*this)[column].empty() ? 0U : 1U;
    return count;
}

Sheet::Sheet(std::string title, const Sheet& earlier)
    : name(std::move(title)), earlier_bytes_(earlier.bytes()), earlier_rows_(earlier.earlier_rows_ + earlier.size()) {}

Row Sheet::operator[](std::size_t index) const {
    const Extent& row = rows_[index];
    return {row.line, text_.data(), std::span(bounds_).subspan(row.first_bound, row.cells + 1)};
}

void Sheet::add_cell(std::string_view text) {
    if (cells_in_open_row() == limits::columns)
        return;
    text = trimmed(text);
    if (bytes() + text.size() > limits::unpacked_size)
        throw too_large_unpacked();

    const auto is_control = [](char letter) { return static_cast<unsigned char>(letter) < ' ' && letter != '\n'; };
    if (std::ranges::none_of(text, is_control)) {
        text_ += text;
    } else {
        for (const char letter : text) {
            if (letter == '\t' || letter == '\v' || !is_control(letter))
                text_ += is_control(letter) ? ' ' : letter;
        }
    }
    bounds_.push_back(static_cast<std::uint32_t>(text_.size()));
}

void Sheet::add_cell_at(std::size_t column, std::string_view text) {
    if (text.empty() || column >= limits::columns)
        return;
    while (cells_in_open_row() < column)
        add_cell({});
    add_cell(text);
}

void Sheet::end_row(std::size_t line) {
    if (text_.size() == bounds_[open_row_])
        return abandon_row();
    if (earlier_rows_ + size() == limits::rows) {
        throw Refusal(
            message("The file has more than {0} rows. Split it into smaller files.", std::to_string(limits::rows)));
    }
    rows_.push_back({static_cast<std::uint32_t>(line), static_cast<std::uint32_t>(open_row_),
                     static_cast<std::uint32_t>(cells_in_open_row())});
    open_row_ = bounds_.size() - 1;
}

void Sheet::abandon_row() {
    bounds_.resize(open_row_ + 1);
    text_.resize(bounds_.back());
}

Sheet& Workbook::add_sheet(std::string name) {
    if (sheets.size() == limits::sheets)
        throw Refusal(message("The file has more than {0} sheets.", std::to_string(limits::sheets)));
    if (sheets.empty())
        return sheets.emplace_back(std::move(name), Sheet());
    return sheets.emplace_back(Sheet(std::move(name), sheets.back()));
}

Refusal too_large_unpacked() {
    return Refusal(message("The file unpacks to more than {0} MB. Split it, or save the sheet as CSV.",
                           std::to_string(limits::unpacked_size / limits::mebibyte)));
}

Refusal too_deeply_nested() {
    return Refusal(message("The file's content is nested more than {0} levels deep, which no list of questions is.",
                           std::to_string(limits::nesting)));
}

} // namespace millionaire::importer

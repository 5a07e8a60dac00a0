// An OpenDocument spreadsheet holds each cell's text as it is shown, numbers and dates included.
#include "import/formats/archive.hpp"
#include "import/formats/readers.hpp"
#include "import/formats/xml.hpp"
#include "import/text.hpp"

#include <boost/algorithm/string/join.hpp>

namespace millionaire::importer {
namespace {

std::size_t repeats_of(const wxXmlNode& node, std::wstring_view attribute, std::size_t most) {
    return std::min(whole_number(attribute_of(node, attribute)).value_or(1), most);
}

void append_paragraph(const wxXmlNode& paragraph, std::string& text) {
    constexpr std::size_t most_spaces = 100;
    for (const wxXmlNode* part : children_of(paragraph)) {
        if (part->GetType() == wxXML_TEXT_NODE || part->GetType() == wxXML_CDATA_SECTION_NODE)
            text += part->GetContent().utf8_string();
        else if (is_element(*part, L"s") || is_element(*part, L"tab"))
            text.append(repeats_of(*part, L"c", most_spaces), ' ');
        else if (is_element(*part, L"line-break"))
            text += '\n';
        else if (!is_element(*part, L"annotation"))
            append_paragraph(*part, text);
    }
}

std::string ods_cell_text(const wxXmlNode& cell) {
    std::string text;
    for (const wxXmlNode* part : children_of(cell)) {
        if (is_element(*part, L"p")) {
            append_paragraph(*part, text);
            text += '\n';
        }
    }
    // Some programs write the value alone.
    return text.empty() ? attribute_of(cell, L"value") : std::string(trimmed(text));
}

/// Up to the last that isn't empty.
std::vector<std::string> ods_cells(const wxXmlNode& row) {
    std::vector<std::string> cells;
    for (const wxXmlNode* cell : children_of(row)) {
        if (is_element(*cell, L"table-cell") || is_element(*cell, L"covered-table-cell")) {
            const std::size_t repeats = repeats_of(*cell, L"number-columns-repeated", limits::columns - cells.size());
            cells.insert(cells.end(), repeats, ods_cell_text(*cell));
        }
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

} // namespace

Workbook read_ods(Archive& archive, Progress& progress) {
    Workbook book;
    book.format = "ODS";
    std::size_t line = 1;
    const auto add_row = [&](const wxXmlNode& row) {
        const std::vector<std::string> cells = ods_cells(row);
        const std::size_t repeats = repeats_of(row, L"number-rows-repeated", limits::rows + 1);
        if (repeats > 1 && repeats * boost::join(cells, "").size() > limits::unpacked_size)
            throw too_large_unpacked();
        const std::size_t end = line + repeats;
        for (; line < end && !cells.empty(); ++line) {
            for (const std::string& cell : cells)
                book.sheets.back().add_cell(cell);
            book.sheets.back().end_row(line);
        }
        line = end;
    };
    for_each_element(archive.unpack("content.xml", progress), {{"table-row"}, {"table"}}, progress,
                     [&](const wxXmlNode& element) {
                         if (is_element(element, L"table")) {
                             book.add_sheet(attribute_of(element, L"name"));
                             line = 1;
                         } else if (!book.sheets.empty()) {
                             add_row(element);
                         }
                     });
    return book;
}

} // namespace millionaire::importer

#include "import/formats/archive.hpp"
#include "import/formats/number_format.hpp"
#include "import/formats/readers.hpp"
#include "import/formats/xml.hpp"
#include "import/text.hpp"

#include <charconv>
#include <cmath>

namespace millionaire::importer {
namespace {

/// Excel writes a character that XML can't hold as "_x000D_".
std::string without_excel_escapes(std::string_view written) {
    constexpr std::size_t length = 7;
    std::string text;
    while (!written.empty()) {
        std::uint16_t code = 0;
        const bool is_escape = written.starts_with("_x") && written.size() >= length && written[6] == '_' &&
                               std::from_chars(&written[2], &written[6], code, 16).ptr == &written[6];
        if (is_escape)
            text += utf8_of(code);
        else
            text += written.front();
        written.remove_prefix(is_escape ? length : 1);
    }
    return text;
}

/// Of a string, which may be in runs of different looks. Its phonetic guide is left out.
std::string string_text(const wxXmlNode& string) {
    std::string text;
    for (const wxXmlNode* part : children_of(string)) {
        if (is_element(*part, L"t") || is_element(*part, L"v"))
            text += without_excel_escapes(part->GetNodeContent().utf8_string());
        else if (is_element(*part, L"r") || is_element(*part, L"is"))
            text += string_text(*part);
    }
    return text;
}

/// 0 for "A7". None for a cell that doesn't say.
std::optional<std::size_t> column_in(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, std::min<std::size_t>(3, reference.find_first_of("0123456789"))))
        column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    return column == 0 ? std::nullopt : std::optional(column - 1);
}

class XlsxReader {
public:
    XlsxReader(Archive& archive, const std::string& language, Progress& progress)
        : archive_(archive), progress_(progress), spelling_{language == "pl"} {}

    Workbook read() && {
        book_.format = "XLSX";
        std::map<std::string, std::string> parts;
        visit("xl/_rels/workbook.xml.rels", {{"Relationship"}}, [&](const wxXmlNode& link) {
            const std::string target = attribute_of(link, L"Target");
            const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
            const std::string type = attribute_of(link, L"Type");
            parts[type.ends_with("/worksheet") ? attribute_of(link, L"Id") : type.substr(type.rfind('/') + 1)] = part;
        });
        if (archive_.has(parts["sharedStrings"])) {
            visit(parts["sharedStrings"], {{"si"}},
                  [&](const wxXmlNode& string) { strings_.push_back(string_text(string)); });
        }
        if (archive_.has(parts["styles"]))
            read_formats(parts["styles"]);
        visit("xl/workbook.xml", {{"workbookPr", "sheet"}}, [&](const wxXmlNode& element) {
            if (is_element(element, L"workbookPr"))
                spelling_.from_1904 |= is_one_of(attribute_of(element, L"date1904"), {"1", "true"});
            else if (const auto part = parts.find(attribute_of(element, L"id")); part != parts.end())
                read_sheet(part->second, book_.add_sheet(attribute_of(element, L"name")));
        });
        return std::move(book_);
    }

private:
    void visit(const std::string& part, const Wanted& wanted, const std::function<void(const wxXmlNode&)>& visitor) {
        for_each_element(archive_.unpack(part, progress_), wanted, progress_, visitor);
    }

    void read_formats(const std::string& part) {
        visit(part, {{"numFmts", "cellXfs"}}, [&](const wxXmlNode& list) {
            for (const wxXmlNode* entry : children_of(list)) {
                const std::size_t id = whole_number(attribute_of(*entry, L"numFmtId")).value_or(0);
                if (is_element(*entry, L"numFmt"))
                    formats_[id] = NumberFormat(attribute_of(*entry, L"formatCode"));
                else if (is_element(*entry, L"xf"))
                    styles_.push_back(&formats_.try_emplace(id, NumberFormat::built_in(id)).first->second);
            }
        });
    }

    void read_sheet(const std::string& part, Sheet& sheet) {
        std::size_t line = 0;
        visit(part, {{"row"}}, [&](const wxXmlNode& row) {
            line = whole_number(attribute_of(row, L"r")).value_or(line + 1);
            std::size_t column = 0;
            for (const wxXmlNode* cell : children_of(row)) {
                if (is_element(*cell, L"c")) {
                    column = column_in(attribute_of(*cell, L"r")).value_or(column);
                    sheet.add_cell_at(column++, cell_text(*cell));
                }
            }
            sheet.end_row(line);
        });
    }

    std::string cell_text(const wxXmlNode& cell) {
        std::string value = string_text(cell);
        const std::string type = attribute_of(cell, L"t");
        if (value.empty())
            return value;
        if (type == "s") {
            const std::size_t index = whole_number(value).value_or(strings_.size());
            if (index >= strings_.size())
                throw damaged_workbook();
            return strings_[index];
        }
        if (type == "b") {
            book_.follows_language = true;
            return truth_text(value != "0", spelling_.is_polish);
        }
        if (type == "d")
            return value.substr(0, value.find("T00:00:00"));

        double number = 0;
        const bool is_number = is_one_of(type, {"", "n"}) &&
                               std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc();
        if (!is_number || !std::isfinite(number))
            return value;
        const std::size_t style = whole_number(attribute_of(cell, L"s")).value_or(0);
        std::string shown = (style < styles_.size() ? *styles_[style] : NumberFormat()).show(number, spelling_);
        book_.follows_language |= !std::ranges::all_of(shown, is_digit);
        return shown;
    }

    Archive& archive_;
    Progress& progress_;
    NumberFormat::Spelling spelling_;
    std::vector<std::string> strings_;
    std::map<std::size_t, NumberFormat> formats_;
    std::vector<const NumberFormat*> styles_;
    Workbook book_;
};

} // namespace

Workbook read_xlsx(Archive& archive, const std::string& language, Progress& progress) {
    return XlsxReader(archive, language, progress).read();
}

} // namespace millionaire::importer

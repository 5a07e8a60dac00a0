#include "import/formats/text_file.hpp"

#include "import/formats/readers.hpp"
#include "import/reading.hpp"

#include <wx/convauto.h>
#include <wx/string.h>

namespace millionaire::importer {
namespace {

/// How much of its start a text is judged by.
constexpr std::size_t sampled_bytes = 16'384;

std::string decoded(std::string_view bytes, const std::string& language, Workbook& book) {
    const char* const code_page = language == "pl" ? "Windows-1250" : "Windows-1252";
    const wxConvAuto converter(language == "pl" ? wxFONTENCODING_CP1250 : wxFONTENCODING_CP1252);
    // UTF-8 is spared the way to wide characters and back, which would be a fifth of a large import's time.
    const bool is_utf8 =
        converter.ToWChar(nullptr, 0, bytes.data(), bytes.size()) != wxCONV_FAILED && converter.IsUTF8();
    if (is_utf8)
        return std::string(bytes.substr(converter.GetBOM() == wxBOM_UTF8 ? 3 : 0));
    std::string text = wxString(bytes.data(), converter, bytes.size()).utf8_string();
    if (converter.IsUsingFallbackEncoding()) {
        book.code_page = code_page;
        book.follows_language = true;
    }
    constexpr std::size_t longest_bom = 4;
    if (text.empty() && bytes.size() > longest_bom && book.code_page != nullptr) {
        throw WrongCodePage(message("The file's text is neither Unicode nor {0}. Choose its language, or save it as "
                                    "\"CSV UTF-8\".",
                                    code_page));
    }
    if (text.empty() && bytes.size() > longest_bom)
        throw Refusal(message("The file starts as Unicode text but is damaged further on. Save it again."));
    return text;
}

void unify_line_ends(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r')
            text[kept++] = text[at];
        else if (text[at + 1] != '\n')
            text[kept++] = '\n';
    }
    text.resize(kept);
}

/// Empties the lines that a chat puts around code, and Excel's "sep=;". The other lines keep their numbers.
void blank_wrapping(std::string& text) {
    const auto blank = [&](std::size_t start) {
        const std::size_t length = std::min(text.find('\n', start), text.size()) - start;
        text.replace(start, length, length, ' ');
    };
    const std::size_t first = std::min(text.find_first_not_of(" \n"), text.size());
    const bool is_fenced = text.compare(first, 3, "```") == 0;
    if (is_fenced || text.compare(first, 4, "sep=") == 0)
        blank(first);
    if (const std::size_t last = is_fenced ? text.rfind("\n```") : std::string::npos; last != std::string::npos)
        blank(last + 1);
}

void refuse_other_formats(std::string_view start) {
    const auto is_control = [](unsigned char byte) { return byte < '\t'; };
    if (std::ranges::count_if(start, is_control) * 50 > std::ssize(start)) {
        throw Refusal(message("The file isn't text or a spreadsheet that can be read. Save it as .xlsx, .ods, "
                              "\"CSV UTF-8\" or plain text (.txt)."));
    }
    if (const std::string tag = folded(trimmed(start).substr(0, 5)); is_one_of(tag, {"<?xml", "<html", "<!doc"})) {
        throw Refusal(message("XML and web pages can't be imported. Save it as .xlsx, .ods or .csv, or export it from "
                              "Moodle as GIFT or Aiken."));
    }
}

bool looks_like_json(std::string_view start) {
    while (trimmed(start).starts_with("//"))
        take_line(start = trimmed(start));
    start = trimmed(start);
    const bool is_list = take_prefix(start, "[");
    if (!is_list && !take_prefix(start, "{"))
        return false;
    // GIFT can start with "[html]" or "{=".
    return contains(is_list ? "{[]\"/" : "\"}/'", trimmed(start).substr(0, 1));
}

struct TextFormat {
    const char* name;
    Sheet (*read)(std::string_view, Progress&);
};

template <char separator>
Sheet read_separated(std::string_view text, Progress& progress) {
    return read_delimited(text, separator, progress);
}

/// Greater for a format that makes more sense of the text.
auto fit_of(const TextFormat& format, std::string_view start) {
    Progress unwatched;
    const Sheet sheet = format.read(start, unwatched);
    const Layout layout = find_layout(sheet);
    const Reading reading = understand(sheet, layout, unwatched);
    const bool has_header = sheet.is_delimited && !layout.titles.empty();
    const bool has_key = !layout.columns_of(Role::right).empty();
    const auto unsettled = has_key ? std::ranges::count_if(reading.skipped, &Skipped::is_unsettled) : 0;
    // Any lines can be read as blocks, so there only those with a key count.
    std::size_t shaped = 0;
    for (std::size_t index = 0; index < sheet.size(); ++index) {
        const Row row = sheet[index];
        const std::size_t key_column = sheet.is_delimited ? 0 : layout.columns_of(Role::right).front();
        shaped += (sheet.is_delimited ? row.size() == layout.width : row.filled(key_column) > 0) ? 1U : 0U;
    }
    return std::tuple(has_header, std::ssize(reading.questions) + unsettled, shaped);
}

TextFormat format_of(std::string_view start) {
    if (looks_like_json(start))
        return {"JSON", read_json};
    // Of equals, the first wins.
    const std::array<TextFormat, 6> formats{{{kit::translatable("text"), read_blocks},
                                             {"TSV", read_separated<'\t'>},
                                             {"CSV", read_separated<';'>},
                                             {"CSV", read_separated<','>},
                                             {"CSV", read_separated<'|'>},
                                             {"GIFT", read_gift}}};
    std::vector<decltype(fit_of(formats[0], start))> fits;
    for (const TextFormat& format : formats)
        fits.push_back(fit_of(format, start));
    return formats[static_cast<std::size_t>(std::ranges::max_element(fits) - fits.begin())];
}

} // namespace

Workbook read_text_file(std::string_view bytes, const std::string& language, Progress& progress) {
    Workbook book;
    std::string text = decoded(bytes, language, book);
    unify_line_ends(text);
    blank_wrapping(text);
    const std::size_t first = std::min(text.find_first_not_of(" \t\n,;"), text.size());
    const std::string_view start = std::string_view(text).substr(text.rfind('\n', first) + 1, sampled_bytes);
    refuse_other_formats(start);
    const TextFormat format = format_of(start);
    book.format = format.name;
    book.sheets.push_back(format.read(text, progress));
    return book;
}

} // namespace millionaire::importer

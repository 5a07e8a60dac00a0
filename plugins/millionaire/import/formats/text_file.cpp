#include "import/formats/text_file.hpp"

#include "import/formats/readers.hpp"
#include "import/reading.hpp"

#include <wx/convauto.h>

#include <memory>

namespace millionaire::importer {
namespace {

/// How much of its start a text is judged by.
constexpr std::size_t sampled_bytes = 16'384;

std::string decoded(std::string_view bytes, const std::string& language, Workbook& book) {
    const char* const code_page = language == "pl" ? "Windows-1250" : "Windows-1252";
    const wxConvAuto converter(language == "pl" ? wxFONTENCODING_CP1250 : wxFONTENCODING_CP1252);
    // A byte gives at most one character, and three of UTF-8. A wxString would count and copy them several times.
    const auto wide = std::make_unique_for_overwrite<wchar_t[]>(bytes.size() + 1);
    const auto utf8 = std::make_unique_for_overwrite<char[]>(3 * bytes.size() + 1);
    std::size_t length = converter.ToWChar(wide.get(), bytes.size() + 1, bytes.data(), bytes.size());
    if (length != wxCONV_FAILED)
        length = wxConvUTF8.FromWChar(utf8.get(), 3 * bytes.size() + 1, wide.get(), length);
    std::string text(utf8.get(), length == wxCONV_FAILED ? 0 : length);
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

/// Turns an old Mac's line ends into "\n".
void mend_lone_returns(std::string& text) {
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n')
            text[at] = '\n';
    }
}

/// Without what a chat puts around code, and Excel's "sep=;". The other lines keep their numbers.
std::string_view unwrapped(std::string_view text) {
    if (text.starts_with("```"))
        text = text.substr(0, text.rfind("\n```"));
    if (text.starts_with("```") || text.starts_with("sep="))
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    return text;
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
    // A block counts without a key, since the keys may be listed below the part that is sampled.
    std::size_t shaped = 0;
    for (std::size_t index = 0; index < sheet.size(); ++index)
        shaped += (sheet.is_delimited ? sheet[index].size() == layout.width : sheet[index].filled() > 1) ? 1U : 0U;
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
    std::array<decltype(fit_of(formats[0], start)), std::tuple_size_v<decltype(formats)>> fits;
    std::ranges::transform(formats, fits.begin(), [&](const TextFormat& format) { return fit_of(format, start); });
    return formats[static_cast<std::size_t>(std::ranges::max_element(fits) - fits.begin())];
}

} // namespace

Workbook read_text_file(std::string_view bytes, const std::string& language, Progress& progress) {
    Workbook book;
    std::string whole = decoded(bytes, language, book);
    mend_lone_returns(whole);
    const std::string_view text = unwrapped(whole);
    const std::size_t first = std::min(text.find_first_not_of(" \t\r\n,;"), text.size());
    const std::string_view start = text.substr(text.rfind('\n', first) + 1, sampled_bytes);
    refuse_other_formats(start);
    const TextFormat format = format_of(start);
    book.format = format.name;
    book.sheets.push_back(format.read(text, progress));
    return book;
}

} // namespace millionaire::importer

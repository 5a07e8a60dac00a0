#include "import/source.hpp"

#include "import/formats/archive.hpp"
#include "import/formats/readers.hpp"
#include "import/formats/text_file.hpp"
#include "import/text.hpp"

#include <wx/log.h>

#include <fstream>

namespace millionaire::importer {
namespace {

Refusal is_a_document() {
    return Refusal(
        message("A document such as .docx, .odt, .rtf or .pdf can't be imported. Save it as plain text (.txt), "
                "or copy its questions and paste them."));
}

Workbook read_zipped(std::string_view bytes, const std::string& language, Progress& progress) {
    Archive archive(bytes);
    if (archive.has("xl/workbook.xml"))
        return read_xlsx(archive, language, progress);
    const bool is_open_document = archive.has("content.xml");
    if (is_open_document && (!archive.has("mimetype") || contains(archive.unpack("mimetype", progress), "spreadsheet")))
        return read_ods(archive, progress);
    if (is_open_document || archive.has("word/document.xml"))
        throw is_a_document();
    throw Refusal(
        message("The file is an archive with no spreadsheet that can be read. Unpack it, or save the sheet as "
                ".xlsx, .ods or .csv."));
}

} // namespace

Source load_source(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory)
        throw Refusal(message("There is no file {0}", kit::to_utf8(file)));
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored))
        throw Refusal(message("{0} is a folder. Choose a file in it.", kit::to_utf8(file)));
    if (!error && size > limits::file_size) {
        throw Refusal(message("The file is larger than {0} MB. Split it into smaller files.",
                              std::to_string(limits::file_size / limits::mebibyte)));
    }

    Source source{std::string(error ? 0 : size, '\0'), std::string(trimmed(kit::to_utf8(file.stem())))};
    if (error || !std::ifstream(file, std::ios::binary).read(source.bytes.data(), std::ssize(source.bytes))) {
        throw Refusal(message("{0} can't be read. Check that you may open it, and close any program that has it open.",
                              kit::to_utf8(file)));
    }
    return source;
}

Workbook read_workbook(std::string_view bytes, const std::string& language, Progress& progress) {
    const wxLogNull quiet; // A Refusal says it in words that help.
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw Refusal(message("The file is in an old Office format (.xls or .doc), or has a password. Save it as .xlsx "
                              "or .csv with no password, or a document as plain text (.txt)."));
    }
    if (bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf"))
        throw is_a_document();
    Workbook book = bytes.starts_with("PK\3\4") ? read_zipped(bytes, language, progress)
                                                : read_text_file(bytes, language, progress);
    std::erase_if(book.sheets, [](const Sheet& sheet) { return sheet.size() == 0; });
    if (book.sheets.empty())
        throw Refusal(message("There are no questions in it."));
    return book;
}

} // namespace millionaire::importer

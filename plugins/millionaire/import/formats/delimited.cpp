#include "import/formats/readers.hpp"
#include "import/text.hpp"

#include <csv.h>

#include <exception>

namespace millionaire::importer {
namespace {

/// A quotation that runs on for longer was never meant as one.
constexpr std::size_t most_lines_in_a_row = 200;

/// libcsv, putting the cells of one row at a time into a sheet.
class CellSplitter {
public:
    CellSplitter(Sheet& sheet, char separator, char quote, std::size_t text_size) : sheet_(sheet) {
        csv_init(&parser_, CSV_STRICT);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_quote(&parser_, static_cast<unsigned char>(quote));
        // Its buffer grows by equal steps, which must be few even for one endless cell.
        csv_set_blk_size(&parser_, 1024 + text_size / 32);
    }
    ~CellSplitter() { csv_free(&parser_); }
    CellSplitter(const CellSplitter&) = delete;
    CellSplitter& operator=(const CellSplitter&) = delete;

    /// Takes a row's lines off `text` and counts them. Takes none if its quotation marks don't pair up.
    std::size_t take_row(std::string_view& text) {
        std::string_view rest = text;
        row_ended_ = false;
        for (std::size_t lines = 1; lines <= most_lines_in_a_row && !rest.empty(); ++lines) {
            if (!feed(take_line(rest)) || !feed("\n"))
                break;
            if (row_ended_ || parser_.quoted == 0) {
                text = rest;
                return lines;
            }
        }
        csv_fini(&parser_, nullptr, nullptr, nullptr);
        sheet_.abandon_row();
        return 0;
    }

private:
    bool feed(std::string_view bytes) {
        for (bytes.remove_prefix(parse(bytes)); !bytes.empty(); bytes.remove_prefix(parse(bytes))) {
            if (parser_.quoted != 0)
                return false;
            // A quotation mark within a cell that didn't start with one is plain text.
            csv_set_opts(&parser_, 0);
            bytes.remove_prefix(parse(bytes.substr(0, 1)));
            csv_set_opts(&parser_, CSV_STRICT);
        }
        return true;
    }

    std::size_t parse(std::string_view bytes) {
        const auto on_row = [](int /*ending*/, void* self) { static_cast<CellSplitter*>(self)->row_ended_ = true; };
        const std::size_t taken = csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this);
        if (failure_)
            std::rethrow_exception(failure_);
        if (csv_error(&parser_) > CSV_EPARSE)
            throw std::bad_alloc();
        return taken;
    }

    /// No exception may cross libcsv's C.
    static void on_cell(void* bytes, std::size_t size, void* data) {
        auto& self = *static_cast<CellSplitter*>(data);
        try {
            if (!self.failure_)
                self.sheet_.add_cell({static_cast<const char*>(bytes), size});
        } catch (...) {
            self.failure_ = std::current_exception();
        }
    }

    Sheet& sheet_;
    csv_parser parser_{};
    bool row_ended_ = false;
    std::exception_ptr failure_;
};

} // namespace

Sheet read_delimited(std::string_view text, char separator, Progress& progress) {
    Sheet sheet;
    sheet.is_delimited = true;
    sheet.reserve(text.size());
    CellSplitter quoting(sheet, separator, '"', text.size());
    // For a line such as: "Hamlet" is by whom? Spreadsheets copy that with no quotes around it. No line holds "\r".
    CellSplitter literal(sheet, separator, '\r', text.size());

    const std::size_t total = text.size();
    for (std::size_t line = 1; !text.empty();) {
        progress.report(Progress::Step::reading, total - text.size(), total);
        std::size_t lines = quoting.take_row(text);
        if (lines == 0)
            lines = literal.take_row(text);
        sheet.end_row(line);
        line += lines;
    }
    return sheet;
}

} // namespace millionaire::importer

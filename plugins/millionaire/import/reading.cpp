#include "import/reading.hpp"

#include "import/row_reader.hpp"
#include "store/bulk_write.hpp"

#include <memory_resource>
#include <unordered_map>

namespace millionaire::importer {
namespace {

/// As where two files were joined.
bool repeats_header(const Row& row, const Layout& layout) {
    for (std::size_t column = 0; column < layout.titles.size(); ++column) {
        if (row[column] != layout.titles[column])
            return false;
    }
    return !layout.titles.empty();
}

/// As below the header of a Markdown table.
bool is_rule(const Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (row[column].find_first_not_of("-:") != std::string_view::npos)
            return false;
    }
    return true;
}

std::string_view first_text(const Row& row) {
    std::size_t column = 0;
    while (column < row.size() && row[column].empty())
        ++column;
    return row[column];
}

} // namespace

const Skipped* Reading::first_unsettled() const {
    const auto found = std::ranges::find_if(skipped, &Skipped::is_unsettled);
    return found != skipped.end() ? &*found : nullptr;
}

Reading understand(const Sheet& sheet, const Layout& layout, Progress& progress,
                   const std::function<void(LevelledQuestion)>& save) {
    const RowReader reader(sheet, layout, progress);
    Reading reading;
    const auto skip = [&](const Row& row, Message reason, bool is_unsettled = false) {
        const std::string_view question = reader.question_in(row);
        reading.skipped.push_back(
            {row.line(), excerpt(question.empty() ? first_text(row) : question), std::move(reason), is_unsettled});
    };
    // Titles and instructions pass unmentioned, and so does the upper row of a header of two.
    for (std::size_t index = 0; index + 2 < layout.first_row; ++index) {
        if (sheet[index].filled() > 3)
            skip(sheet[index], message("It stands above the header."));
    }

    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::uint64_t, std::size_t> line_of(sheet.size(), &memory);
    reading.questions.reserve(save ? 0 : sheet.size());
    const auto keep = [&](const Row& row, LevelledQuestion& entry) {
        const auto [first, is_new] = line_of.emplace(fingerprint(entry.question), row.line());
        if (!is_new)
            return skip(row, message("It is a duplicate of line {0}.", std::to_string(first->second)));
        reading.lines.push_back(row.line());
        if (save)
            save(std::move(entry));
        else
            reading.questions.push_back(std::move(entry));
    };
    for (std::size_t index = layout.first_row; index < sheet.size(); ++index) {
        progress.report(save ? Progress::Step::saving : Progress::Step::understanding, index, sheet.size());
        const Row row = sheet[index];
        // A template's unused rows hold just their numbers.
        if (repeats_header(row, layout) || is_rule(row) || (whole_number(row[0]) && row.filled() == 1))
            continue;
        RowReader::Outcome outcome = reader.read(row);
        if (auto* reason = std::get_if<Message>(&outcome)) {
            skip(row, std::move(*reason));
        } else if (auto* unsettled = std::get_if<Unsettled>(&outcome)) {
            skip(row, std::move(unsettled->reason), true);
        } else {
            keep(row, std::get<LevelledQuestion>(outcome));
        }
    }
    return reading;
}

} // namespace millionaire::importer

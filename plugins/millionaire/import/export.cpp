#include "import/export.hpp"

#include "import/text.hpp"

#include <csv.h>

namespace millionaire::importer {
namespace {

/// With any apostrophes before it, so that taking one off again is never wrong.
bool starts_like_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && contains("=+-@", text.substr(first, 1));
}

/// As "1945" and "-40" are, which a spreadsheet shows and saves as they were.
bool is_plain_number(std::string_view text) {
    constexpr std::size_t most_digits_shown = 11;
    const bool is_negative = take_prefix(text, "-");
    return !text.empty() && text.size() <= most_digits_shown && std::ranges::all_of(text, is_digit) &&
           (text.front() != '0' || (text == "0" && !is_negative));
}

/// As it might "007", "1/2", "3 May" or "true". Erring is harmless.
bool may_be_taken_for_value(std::string_view text) {
    constexpr std::size_t longest_date = 24;
    if (text.size() > longest_date || text.ends_with('?'))
        return !text.empty() && std::ranges::all_of(text, is_digit);
    return std::ranges::any_of(text, is_digit) || is_one_of(folded(text), {"true", "false", "prawda", "fałsz"});
}

/// A leading tab keeps a cell text without showing. A formula gets the apostrophe that every program respects.
std::string kept_as_text(const std::string& text) {
    if (is_plain_number(text))
        return text;
    if (starts_like_formula(trimmed(text)))
        return '\'' + std::string(trimmed(text));
    return may_be_taken_for_value(text) ? '\t' + text : text;
}

} // namespace

CsvExport::CsvExport(const std::string& pack_language, const std::string& users_language)
    : in_polish_(pack_language == "pl"), separator_(users_language == "pl" ? ';' : ','),
      bytes_("\uFEFF") { // Without this mark, Excel reads a code page.
    if (in_polish_) {
        add_row({"Pytanie", "Odpowiedź A", "Odpowiedź B", "Odpowiedź C", "Odpowiedź D", "Poprawna (litera)",
                 "Poziom (1-12)", "Kategoria", "Wyjaśnienie", "Typ (pusty lub: kolejność)",
                 "Zachowaj kolejność (tak)"});
    } else {
        add_row({"Question", "Answer A", "Answer B", "Answer C", "Answer D", "Correct (letter)", "Level (1-12)",
                 "Category", "Explanation", "Type (empty or: ordering)", "Keep order (yes)"});
    }
}

void CsvExport::add(const LevelledQuestion& entry) {
    const Question& question = entry.question;
    std::vector<std::string> cells{kept_as_text(question.text)};
    for (const std::string& answer : question.answers)
        cells.push_back(kept_as_text(answer));
    cells.resize(1 + most_answers);
    std::string key;
    for (const std::size_t place : question.solution)
        key += letter_of(place);
    const char* const ordering = in_polish_ ? "kolejność" : "ordering";
    const char* const yes = in_polish_ ? "tak" : "yes";
    cells.insert(cells.end(), {key, entry.level > ordering_level ? std::to_string(entry.level) : "",
                               kept_as_text(question.subject), kept_as_text(question.explanation),
                               question.is_ordering() ? ordering : "", question.keeps_order ? yes : ""});
    add_row(cells);
}

void CsvExport::add_row(const std::vector<std::string>& cells) {
    for (const std::string& cell : cells) {
        if (cell.find_first_of("\",;\t\n\r") == std::string::npos) {
            bytes_ += cell;
        } else {
            std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
            csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
            bytes_ += quoted;
        }
        bytes_ += separator_;
    }
    bytes_.replace(bytes_.size() - 1, 1, "\r\n");
}

std::optional<std::string> export_csv(kit::Store& store, const Pack& pack, const std::string& users_language) {
    return store.read([&](kit::Database& database) -> std::optional<std::string> {
        // A store that can't be read looks empty, and that must not replace an earlier export.
        if (find_pack(database, pack.name) != pack.id)
            return std::nullopt;
        CsvExport csv(pack.language, users_language);
        for_each_question(database, pack.id, [&](QuestionId /*id*/, const LevelledQuestion& entry) { csv.add(entry); });
        return csv.bytes();
    });
}

std::string_view without_formula_guard(std::string_view cell) {
    return cell.starts_with('\'') && starts_like_formula(cell) ? cell.substr(1) : cell;
}

} // namespace millionaire::importer

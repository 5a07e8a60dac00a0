#include "store/tables.hpp"

namespace millionaire {
namespace {

constexpr std::string_view select_questions =
    "SELECT a, b, c, d, subject, text, solution, explanation, keeps_order, level, id FROM questions ";

LevelledQuestion question_in(const kit::Statement& row) {
    Question question{row.text(4), row.text(5), {}, {}, row.text(7), row.integer(8) != 0};
    for (int column = 0; column < static_cast<int>(most_answers); ++column) {
        std::string answer = row.text(column);
        if (answer.empty())
            break;
        question.answers.push_back(std::move(answer));
    }
    for (const char letter : row.text(6))
        question.solution.push_back(static_cast<std::size_t>(letter - letter_of(0)));
    return {row.small_integer(9), std::move(question)};
}

} // namespace

// A pack's `built_in` is its language and its `revision` its files' checksum; both are null for any other pack.
// A missing answer is empty, and `solution` is letters: "C", or "BDAC". One index keeps a large import quick.
// The room options of pack 0 are those of the built-in pack, in any language.
const char* const questions_version_1 = R"(
    CREATE TABLE packs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, language TEXT NOT NULL, built_in TEXT UNIQUE,
        revision INTEGER);
    CREATE UNIQUE INDEX packs_by_name ON packs (name) WHERE built_in IS NULL;
    CREATE TABLE questions (
        id INTEGER PRIMARY KEY, pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE, level INTEGER NOT NULL,
        subject TEXT NOT NULL, text TEXT NOT NULL, a TEXT NOT NULL, b TEXT NOT NULL, c TEXT NOT NULL, d TEXT NOT NULL,
        solution TEXT NOT NULL, explanation TEXT NOT NULL, keeps_order INTEGER NOT NULL DEFAULT 0,
        asked INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX questions_to_draw ON questions (pack, level, asked);
    CREATE TABLE room_options (
        pack INTEGER PRIMARY KEY, every_question INTEGER NOT NULL, goes_on INTEGER NOT NULL,
        real_audience INTEGER NOT NULL, clock INTEGER NOT NULL, rungs TEXT NOT NULL, currency TEXT NOT NULL,
        display INTEGER NOT NULL);
)";

kit::Store question_store(const std::filesystem::path& folder) {
    return {folder / "questions.sqlite3", {questions_version_1}};
}

std::vector<Pack> users_packs(kit::Database& database) {
    std::vector<Pack> packs;
    kit::Statement row =
        database.query("SELECT id, name, language FROM packs WHERE built_in IS NULL ORDER BY name COLLATE NOCASE");
    while (row.next())
        packs.push_back({row.integer(0), row.text(1), row.text(2)});
    return packs;
}

PackId find_pack(kit::Database& database, const std::string& name) {
    return database.integer("SELECT id FROM packs WHERE name = ? AND built_in IS NULL", name);
}

PackId add_pack(kit::Database& database, const std::string& name, const std::string& language) {
    database.run("INSERT INTO packs (name, language) VALUES (?, ?)", name, language);
    return database.last_row_id();
}

LevelledQuestion read_question(kit::Database& database, QuestionId id) {
    kit::Statement row = database.query(std::string(select_questions) + "WHERE id = ?", id);
    return row.next() ? question_in(row) : LevelledQuestion{};
}

void for_each_question(kit::Database& database, PackId pack,
                       const std::function<void(QuestionId, LevelledQuestion)>& visit) {
    // As a subquery, the index's ids are sorted rather than whole rows.
    kit::Statement row = database.query(
        std::string(select_questions) + "WHERE id IN (SELECT id FROM questions WHERE pack = ?) ORDER BY id", pack);
    while (row.next())
        visit(row.integer(10), question_in(row));
}

QuestionWriter::QuestionWriter(kit::Database& database, PackId pack)
    : insert_(database.prepare("INSERT INTO questions VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")),
      pack_(pack) {}

void QuestionWriter::put(QuestionId id, const LevelledQuestion& entry, bool asked) {
    const Question& question = entry.question;
    const auto answer = [&](std::size_t place) {
        return place < question.answers.size() ? std::string_view(question.answers[place]) : std::string_view();
    };
    std::string solution;
    for (const std::size_t place : question.solution)
        solution += letter_of(place);
    insert_.run(id, pack_, entry.level, question.subject, question.text, answer(0), answer(1), answer(2), answer(3),
                solution, question.explanation, question.keeps_order, asked);
}

} // namespace millionaire

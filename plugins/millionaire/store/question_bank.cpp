#include "store/question_bank.hpp"

#include <set>

namespace millionaire {
namespace {

// A pack's `built_in` is its language and its `revision` its files' checksum; both are null for any other pack.
// Questions lie in their author's order. A missing answer is empty, and `solution` is letters: "C", or "BDAC".
constexpr const char* questions_version_1 = R"(
    CREATE TABLE packs (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, language TEXT NOT NULL, built_in TEXT UNIQUE, revision INTEGER);
    CREATE TABLE questions (
        id INTEGER PRIMARY KEY, pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE, level INTEGER,
        subject TEXT NOT NULL, text TEXT NOT NULL, a TEXT NOT NULL, b TEXT NOT NULL, c TEXT NOT NULL, d TEXT NOT NULL,
        solution TEXT NOT NULL, explanation TEXT NOT NULL, asked INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX questions_to_draw ON questions (pack, level, asked);
)";

void insert_question(kit::Statement& insert, std::int64_t pack, const LevelledQuestion& entry, bool asked) {
    const Question& question = entry.question;
    std::vector<std::string> answers = question.answers;
    answers.resize(most_answers);
    std::string solution;
    for (const std::size_t answer : question.solution)
        solution += letter_of(answer);
    insert
        .with(pack, entry.level, question.subject, question.text, answers[0], answers[1], answers[2], answers[3],
              solution, question.explanation, asked)
        .next();
}

Question read_question(kit::Database& database, std::int64_t id) {
    kit::Statement row =
        database.query("SELECT a, b, c, d, subject, text, solution, explanation FROM questions WHERE id = ?", id);
    if (!row.next())
        return {};
    Question question{row.text(4), row.text(5), {}, {}, row.text(7)};
    for (int column = 0; column < static_cast<int>(most_answers) && !row.text(column).empty(); ++column)
        question.answers.push_back(row.text(column));
    for (const char letter : row.text(6))
        question.solution.push_back(static_cast<std::size_t>(letter - letter_of(0)));
    return question;
}

/// Reads the index alone. 0 if the level is empty.
std::int64_t choose_unasked(kit::Database& database, std::int64_t pack, int level, std::uint64_t seed) {
    const std::string unasked = " FROM questions WHERE pack = ? AND level = ? AND asked = 0";
    const auto count = [&] {
        return static_cast<std::size_t>(database.integer("SELECT count(*)" + unasked, pack, level));
    };
    std::size_t left = count();
    if (left == 0) {
        database.run("UPDATE questions SET asked = 0 WHERE pack = ? AND level = ?", pack, level);
        left = count();
    }
    if (left == 0)
        return 0;
    return database.integer("SELECT id" + unasked + " ORDER BY id LIMIT 1 OFFSET ?", pack, level,
                            kit::Random(seed).index(left));
}

} // namespace

QuestionBank::QuestionBank(const std::filesystem::path& folder, BuiltInPack pack)
    : store_(folder / "questions.sqlite3", {questions_version_1}), pack_(std::move(pack)) {}

void QuestionBank::prepare() {
    with_pack([](kit::Database& /*database*/, std::int64_t /*pack*/) {});
}

Question QuestionBank::draw(int level, std::uint64_t seed) {
    Question question;
    with_pack([&](kit::Database& database, std::int64_t pack) {
        const std::int64_t id = choose_unasked(database, pack, level, seed);
        question = read_question(database, id);
        if (!is_playable(question, level))
            throw kit::DatabaseError("a question is missing or garbled", true);
        database.run("UPDATE questions SET asked = 1 WHERE id = ?", id);
    });
    return question;
}

void QuestionBank::with_pack(const std::function<void(kit::Database&, std::int64_t)>& work) {
    // The pack is looked for each time: the file may have been found damaged and replaced since the last.
    const auto whole = [&](kit::Database& database) { work(database, install(database)); };
    if (!stand_in_) {
        if (store_.write(whole))
            return;
        stand_in_ = kit::Database::in_memory();
        stand_in_->run_script(questions_version_1);
    }
    whole(*stand_in_);
}

std::int64_t QuestionBank::install(kit::Database& database) const {
    const std::string& language = pack_.language;
    if (const std::int64_t current =
            database.integer("SELECT id FROM packs WHERE built_in = ? AND revision = ?", language, revision_))
        return current;

    const std::int64_t pack = database.integer("INSERT INTO packs VALUES (NULL, ?1, ?1, ?1, ?2) ON CONFLICT (built_in) "
                                               "DO UPDATE SET revision = ?2 RETURNING id",
                                               language, revision_);
    // A question is known by its text, so it stays asked though its level or its answers are mended.
    std::set<std::string> asked;
    for (kit::Statement rows = database.query("SELECT text FROM questions WHERE pack = ? AND asked", pack);
         rows.next();)
        asked.insert(rows.text(0));
    database.run("DELETE FROM questions WHERE pack = ?", pack);
    kit::Statement insert = database.prepare("INSERT INTO questions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const LevelledQuestion& entry : pack_.questions())
        insert_question(insert, pack, entry, asked.contains(entry.question.text));
    return pack;
}

} // namespace millionaire

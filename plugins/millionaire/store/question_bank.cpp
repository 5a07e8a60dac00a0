#include "store/question_bank.hpp"

#include "store/tables.hpp"

#include <set>

namespace millionaire {
namespace {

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
    : store_(question_store(folder)), pack_(std::move(pack)) {}

void QuestionBank::prepare() {
    with_pack([](kit::Database& /*database*/, std::int64_t /*pack*/) {});
}

Question QuestionBank::draw(int level, std::uint64_t seed) {
    Question question;
    with_pack([&](kit::Database& database, std::int64_t pack) {
        const std::int64_t id = choose_unasked(database, pack, level, seed);
        question = read_question(database, id).question;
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

    const std::int64_t pack = database.integer(
        "INSERT INTO packs (name, language, built_in, revision) VALUES (?1, ?1, ?1, ?2) ON CONFLICT (built_in) "
        "DO UPDATE SET revision = ?2 RETURNING id",
        language, revision_);
    // A question is known by its text, so it stays asked though its level or its answers are mended.
    std::set<std::string> asked;
    for (kit::Statement rows = database.query("SELECT text FROM questions WHERE pack = ? AND asked", pack);
         rows.next();)
        asked.insert(rows.text(0));
    database.run("DELETE FROM questions WHERE pack = ?", pack);
    QuestionWriter writer(database, pack);
    for (const LevelledQuestion& entry : pack_.questions())
        writer.add(entry, asked.contains(entry.question.text));
    return pack;
}

} // namespace millionaire

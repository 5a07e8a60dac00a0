#include "store/question_bank.hpp"

#include <set>

namespace millionaire {
QuestionBank::QuestionBank(const std::filesystem::path& folder, BuiltInPack pack)
    : store_(question_store(folder)), pack_(std::move(pack)) {}

Deal QuestionBank::deal(PackId pack, const RoomOptions& options, std::uint64_t seed) {
    if (pack != built_in_id)
        return store_.read([&](kit::Database& database) { return deal_from(database, pack, options, seed); });

    Deal dealt;
    with_built_in([&](kit::Database& database, PackId stored) {
        dealt = deal_from(database, stored, options, seed);
        if (dealt.garbled || dealt.questions.empty()) {
            // Stored afresh rather than reported as damage, which would set the user's packs aside with the file.
            database.run("UPDATE packs SET revision = NULL WHERE id = ?", stored);
            dealt = deal_from(database, install(database), options, seed);
        }
    });
    return dealt;
}

Programme QuestionBank::programme(PackId pack, Deal deal) {
    const std::size_t length = deal.questions.size();
    const bool qualifies = deal.qualifying.has_value();
    // Shared, since a whole pack may have been dealt.
    const auto ask = [this, pack, kept = std::make_shared<Deal>(std::move(deal))](std::size_t number) {
        const Card& card = number == 0 && kept->qualifying ? *kept->qualifying : kept->questions[number - 1];
        const auto mark = [&](kit::Database& database, PackId stored) { mark_asked(database, stored, card); };
        if (pack == built_in_id)
            with_built_in(mark);
        else
            store_.write([&](kit::Database& database) { mark(database, pack); });
        return card.entry.question;
    };
    return {ask, length, qualifies};
}

void QuestionBank::with_built_in(const std::function<void(kit::Database&, PackId)>& work) {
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

PackId QuestionBank::install(kit::Database& database) const {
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

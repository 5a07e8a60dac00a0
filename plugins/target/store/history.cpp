#include "store/history.hpp"

#include <algorithm>

namespace target {
namespace {

// `bests` repeats what the other tables hold, so that no screen has to read every shot ever fired.
constexpr const char* version_1 = R"(
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, preset TEXT NOT NULL, played INTEGER NOT NULL,
        complete INTEGER NOT NULL, total INTEGER NOT NULL, let_pass INTEGER NOT NULL);
    CREATE INDEX rounds_by_preset ON rounds (preset);
    CREATE TABLE shots (
        round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, score INTEGER NOT NULL,
        reaction_ms INTEGER NOT NULL, x REAL NOT NULL, y REAL NOT NULL, PRIMARY KEY (round, number)) WITHOUT ROWID;
    CREATE TABLE bests (
        preset TEXT PRIMARY KEY, rounds INTEGER NOT NULL, total INTEGER NOT NULL,
        shot INTEGER NOT NULL, fastest_hit_ms INTEGER);
)";

void update_bests(kit::Database& database, const Preset& preset, const Result& result) {
    database.run("INSERT OR IGNORE INTO bests VALUES (?, 0, 0, 0, NULL)", preset.id);
    database.run("UPDATE bests SET rounds = rounds + 1, total = max(total, ?) WHERE preset = ?", result.total(),
                 preset.id);
    kit::Statement note_hit = database.prepare("UPDATE bests SET shot = max(shot, ?1), fastest_hit_ms = "
                                               "min(ifnull(fastest_hit_ms, ?2), ?2) WHERE preset = ?3");
    for (const Shot& shot : result.shots) {
        if (shot.hit())
            note_hit.with(shot.score, shot.reaction.count(), preset.id).next();
    }
}

} // namespace

History::History(const std::filesystem::path& folder) : store_(folder / "history.sqlite3", {version_1}) {}

bool History::add(const Preset& preset, const Result& result, std::chrono::sys_seconds played) {
    return store_.write([&](kit::Database& database) {
        database.run("INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?)", preset.id, played.time_since_epoch().count(),
                     result.complete, result.total(), result.let_pass);
        const std::int64_t round = database.last_row_id();
        kit::Statement insert = database.prepare("INSERT INTO shots VALUES (?, ?, ?, ?, ?, ?)");
        int number = 0;
        for (const Shot& shot : result.shots)
            insert.with(round, ++number, shot.score, shot.reaction.count(), shot.x, shot.y).next();
        if (result.complete)
            update_bests(database, preset, result);
    });
}

Record History::record(const Preset& preset) {
    return store_.read([&](kit::Database& database) {
        Record record;
        kit::Statement bests =
            database.query("SELECT rounds, total, shot, fastest_hit_ms FROM bests WHERE preset = ?", preset.id);
        if (!bests.next())
            return record;
        record.rounds = bests.small_integer(0);
        record.best_total = bests.small_integer(1);
        record.best_shot = bests.small_integer(2);
        if (!bests.is_null(3))
            record.fastest_hit = Millis(bests.integer(3));

        kit::Statement totals =
            database.query("SELECT total FROM rounds WHERE preset = ? AND complete ORDER BY id DESC LIMIT ?", preset.id,
                           totals_in_record);
        while (totals.next())
            record.totals.push_back(totals.small_integer(0));
        std::ranges::reverse(record.totals);
        return record;
    });
}

Result History::last_round(const Preset& preset) {
    return store_.read([&](kit::Database& database) {
        Result result;
        kit::Statement round = database.query(
            "SELECT id, complete, let_pass FROM rounds WHERE preset = ? ORDER BY id DESC LIMIT 1", preset.id);
        if (!round.next())
            return result;
        result.complete = round.integer(1) != 0;
        result.let_pass = round.small_integer(2);
        kit::Statement shots = database.query(
            "SELECT score, reaction_ms, x, y FROM shots WHERE round = ? ORDER BY number", round.integer(0));
        while (shots.next())
            result.shots.push_back({shots.small_integer(0), Millis(shots.integer(1)), shots.real(2), shots.real(3)});
        return result;
    });
}

} // namespace target

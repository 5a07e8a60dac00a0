#include "store/results.hpp"

namespace unitris {
namespace {

constexpr const char* version_1 = R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, mode INTEGER NOT NULL, played INTEGER NOT NULL, name TEXT NOT NULL,
        lasted_ms INTEGER NOT NULL, blocks INTEGER NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL,
        longest_chain INTEGER NOT NULL);
    CREATE INDEX games_by_rank ON games (mode, score DESC, lasted_ms DESC);
)";

} // namespace

Results::Results(const std::filesystem::path& folder) : store_(folder / "results.sqlite3", {version_1}) {}

std::optional<Saved> Results::add(Mode mode, const Entry& entry) {
    const Result& result = entry.result;
    Saved saved{};
    const bool written = store_.write([&](kit::Database& database) {
        database.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", mode,
                     entry.played.time_since_epoch().count(), entry.name, result.lasted.count(), result.blocks,
                     result.score, result.level, result.longest_chain);
        saved.id = database.last_row_id();
        saved.rank = static_cast<int>(
            database.integer("SELECT count(*) FROM games WHERE mode = ? AND (score, lasted_ms) >= (?, ?)", mode,
                             result.score, result.lasted.count()));
    });
    return written ? std::optional(saved) : std::nullopt;
}

void Results::rename(std::int64_t id, const std::string& name) {
    store_.write([&](kit::Database& database) { database.run("UPDATE games SET name = ? WHERE id = ?", name, id); });
}

std::vector<Entry> Results::best(Mode mode, int most) {
    return store_.read([&](kit::Database& database) {
        std::vector<Entry> entries;
        kit::Statement game =
            database.query("SELECT lasted_ms, blocks, score, level, longest_chain, name, played "
                           "FROM games WHERE mode = ? ORDER BY score DESC, lasted_ms DESC, id LIMIT ?",
                           mode, most);
        while (game.next()) {
            const Result result{Millis(game.integer(0)), game.small_integer(1), game.small_integer(2),
                                game.small_integer(3), game.small_integer(4)};
            entries.push_back({result, game.text(5), std::chrono::sys_seconds(std::chrono::seconds(game.integer(6)))});
        }
        return entries;
    });
}

} // namespace unitris

#include "store/scoreboard.hpp"

#include "kit/base/text.hpp"

#include <array>

namespace millionaire {
namespace {

constexpr const char* scores_version_1 = R"(
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, points INTEGER NOT NULL, money INTEGER NOT NULL,
        ending INTEGER NOT NULL, played INTEGER NOT NULL, currency TEXT NOT NULL DEFAULT '',
        pack TEXT NOT NULL DEFAULT '', room INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX scores_by_points ON scores (pack, room, points DESC, money DESC);
    CREATE INDEX scores_by_money ON scores (pack, room, money DESC, points DESC);
)";

/// Puts the column that ranks in place of {0}, and the one that breaks a tie in place of {1}.
std::string ranked_by(Ranking ranking, std::string_view sql) {
    using Columns = std::array<std::string, 2>;
    return kit::fill(sql, ranking == Ranking::by_points ? Columns{"points", "money"} : Columns{"money", "points"});
}

} // namespace

Scoreboard::Scoreboard(const std::filesystem::path& folder) : store_(folder / "scores.sqlite3", {scores_version_1}) {}

std::int64_t Scoreboard::add(const Score& score, const Board& board) {
    std::int64_t id = 0;
    const bool saved = store_.write([&](kit::Database& database) {
        database.run("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", score.name, score.result.points,
                     score.result.money, score.result.ending, score.played.time_since_epoch().count(),
                     score.result.currency, board.pack, board.room);
        id = database.last_row_id();
    });
    return saved ? id : 0;
}

void Scoreboard::rename(std::int64_t id, const std::string& name) {
    store_.write([&](kit::Database& database) { database.run("UPDATE scores SET name = ? WHERE id = ?", name, id); });
}

void Scoreboard::rename_pack(const std::string& from, const std::string& to) {
    store_.write([&](kit::Database& database) { database.run("UPDATE scores SET pack = ? WHERE pack = ?", to, from); });
}

std::vector<Board> Scoreboard::boards() {
    return store_.read([](kit::Database& database) {
        std::vector<Board> boards;
        for (kit::Statement row = database.query("SELECT DISTINCT pack, room FROM scores ORDER BY 1, 2"); row.next();)
            boards.push_back({row.text(0), row.integer(1) != 0});
        return boards;
    });
}

std::string Scoreboard::last_name() {
    return store_.read([](kit::Database& database) {
        kit::Statement row = database.query("SELECT name FROM scores ORDER BY id DESC LIMIT 1");
        return row.next() ? row.text(0) : std::string();
    });
}

std::size_t Scoreboard::size(const Board& board) {
    return store_.read([&](kit::Database& database) {
        return static_cast<std::size_t>(
            database.integer("SELECT count(*) FROM scores WHERE pack = ? AND room = ?", board.pack, board.room));
    });
}

std::vector<Score> Scoreboard::rows(Ranking ranking, std::size_t first, std::size_t count, const Board& board) {
    return store_.read([&](kit::Database& database) {
        std::vector<Score> scores;
        kit::Statement row = database.query("SELECT name, points, money, ending, played, id, currency FROM scores "
                                            "WHERE pack = ? AND room = ? ORDER BY " +
                                                ranked_by(ranking, "{0} DESC, {1} DESC, id LIMIT ? OFFSET ?"),
                                            board.pack, board.room, count, first);
        while (row.next()) {
            scores.push_back(
                {row.text(0),
                 {row.small_integer(1), row.integer(2), static_cast<Ending>(row.small_integer(3)), row.text(6)},
                 std::chrono::sys_seconds(std::chrono::seconds(row.integer(4))),
                 row.integer(5)});
        }
        return scores;
    });
}

std::size_t Scoreboard::rows_above(Ranking ranking, std::int64_t id) {
    return store_.read([&](kit::Database& database) {
        const std::string sql = ranked_by(ranking, R"(
            SELECT count(*) FROM scores AS own CROSS JOIN scores AS other USING (pack, room) WHERE own.id = ?
            AND other.{0} >= own.{0} AND (other.{0}, other.{1}, own.id) > (own.{0}, own.{1}, other.id))");
        return static_cast<std::size_t>(database.integer(sql, id));
    });
}

} // namespace millionaire

#include "store/scoreboard.hpp"

namespace millionaire {
namespace {

constexpr const char* scores_version_1 = R"(
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, points INTEGER NOT NULL, money INTEGER NOT NULL,
        ending INTEGER NOT NULL, played INTEGER NOT NULL);
    CREATE INDEX scores_by_points ON scores (points DESC, money DESC);
    CREATE INDEX scores_by_money ON scores (money DESC, points DESC);
)";

std::string order_of(Ranking ranking) {
    return ranking == Ranking::by_points ? "ORDER BY points DESC, money DESC, id"
                                         : "ORDER BY money DESC, points DESC, id";
}

} // namespace

Scoreboard::Scoreboard(const std::filesystem::path& folder) : store_(folder / "scores.sqlite3", {scores_version_1}) {}

std::int64_t Scoreboard::add(const Score& score) {
    std::int64_t id = 0;
    const bool saved = store_.write([&](kit::Database& database) {
        database.run("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?)", score.name, score.result.points,
                     score.result.money, score.result.ending, score.played.time_since_epoch().count());
        id = database.last_row_id();
    });
    return saved ? id : 0;
}

void Scoreboard::rename(std::int64_t id, const std::string& name) {
    store_.write([&](kit::Database& database) { database.run("UPDATE scores SET name = ? WHERE id = ?", name, id); });
}

std::string Scoreboard::last_name() {
    return store_.read([](kit::Database& database) {
        kit::Statement row = database.query("SELECT name FROM scores ORDER BY id DESC LIMIT 1");
        return row.next() ? row.text(0) : std::string();
    });
}

std::size_t Scoreboard::size() {
    return store_.read([](kit::Database& database) {
        return static_cast<std::size_t>(database.integer("SELECT count(*) FROM scores"));
    });
}

std::vector<Score> Scoreboard::rows(Ranking ranking, std::size_t first, std::size_t count) {
    return store_.read([&](kit::Database& database) {
        std::vector<Score> scores;
        kit::Statement row = database.query("SELECT name, points, money, ending, played, id FROM scores " +
                                                order_of(ranking) + " LIMIT ? OFFSET ?",
                                            count, first);
        while (row.next()) {
            scores.push_back({row.text(0),
                              {row.small_integer(1), row.integer(2), static_cast<Ending>(row.small_integer(3))},
                              std::chrono::sys_seconds(std::chrono::seconds(row.integer(4))),
                              row.integer(5)});
        }
        return scores;
    });
}

std::size_t Scoreboard::rows_above(Ranking ranking, std::int64_t id) {
    return store_.read([&](kit::Database& database) {
        return static_cast<std::size_t>(database.integer("SELECT place - 1 FROM (SELECT id, row_number() OVER (" +
                                                             order_of(ranking) + ") AS place FROM scores) WHERE id = ?",
                                                         id));
    });
}

} // namespace millionaire

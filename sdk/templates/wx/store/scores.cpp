#include "store/scores.hpp"

namespace game {

// Once players have this version, change the tables by adding a step to the list.
Scores::Scores(const std::filesystem::path& folder)
    : store_(folder / "scores.sqlite3", {"CREATE TABLE scores (moves INTEGER NOT NULL)"}) {}

void Scores::add(int moves) {
    store_.write([&](kit::Database& database) { database.run("INSERT INTO scores VALUES (?)", moves); });
}

Record Scores::record() {
    return store_.read([](kit::Database& database) {
        return Record{database.integer("SELECT count(*) FROM scores"),
                      database.integer("SELECT min(moves) FROM scores")};
    });
}

} // namespace game

#include "runner/records.hpp"

#include "system/system.hpp"

namespace host {
namespace {

constexpr const char* records_version_1 = R"(
    CREATE TABLE games (
        id TEXT PRIMARY KEY, last_played INTEGER NOT NULL DEFAULT 0, played_ms INTEGER NOT NULL DEFAULT 0,
        result TEXT NOT NULL DEFAULT '');
)";

constexpr const char* add_game = "INSERT OR IGNORE INTO games (id) VALUES (?)";

/// Cut between characters.
std::string result_line(const std::string& line) {
    constexpr std::size_t longest = 200;
    std::string text = printable(line.substr(0, longest + 4));
    std::size_t end = std::min(text.size(), longest);
    while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U)
        --end;
    return text.erase(end);
}

} // namespace

Records::Records(const Folders& folders) : store_(folders.data() / "records.sqlite3", {records_version_1}) {}

bool Records::add_time(const std::string& id, std::chrono::milliseconds time) {
    return store_.write([&](kit::Database& database) {
        database.run(add_game, id);
        database.run("UPDATE games SET last_played = strftime('%s'), played_ms = played_ms + ? WHERE id = ?",
                     time.count(), id);
    });
}

bool Records::set_result(const std::string& id, const std::string& line) {
    return store_.write([&](kit::Database& database) {
        database.run(add_game, id);
        database.run("UPDATE games SET result = ? WHERE id = ?", result_line(line), id);
    });
}

std::map<std::string, PlayRecord> Records::all() {
    return store_.read([](kit::Database& database) {
        std::map<std::string, PlayRecord> records;
        for (kit::Statement rows = database.query("SELECT id, last_played, played_ms, result FROM games");
             rows.next();) {
            records[rows.text(0)] = {std::chrono::sys_seconds(std::chrono::seconds(rows.integer(1))),
                                     std::chrono::milliseconds(rows.integer(2)), rows.text(3)};
        }
        return records;
    });
}

std::string chosen_language(const kit::Settings& settings) {
    const std::string chosen = settings.text(language_setting);
    return chosen.empty() ? system::language() : chosen;
}

} // namespace host

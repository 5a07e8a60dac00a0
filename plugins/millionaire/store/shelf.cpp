#include "store/shelf.hpp"

#include <algorithm>

namespace millionaire {

std::vector<Pack> Shelf::packs() {
    return store_.read(users_packs);
}

PackContents Shelf::contents(PackId pack) {
    return store_.read([&](kit::Database& database) {
        const std::string count = "SELECT count(*) FROM questions WHERE pack = ?";
        const auto tasks = static_cast<std::size_t>(database.integer(count + " AND level = ?", pack, ordering_level));
        return PackContents{static_cast<std::size_t>(database.integer(count, pack)) - tasks, tasks};
    });
}

bool Shelf::save(Pack& pack) {
    PackId id = pack.id;
    const bool saved = store_.write([&](kit::Database& database) {
        if (pack.id == 0)
            id = add_pack(database, pack.name, pack.language);
        else
            database.run("UPDATE packs SET name = ?, language = ? WHERE id = ?", pack.name, pack.language, pack.id);
    });
    if (saved)
        pack.id = id;
    return saved;
}

bool Shelf::remove(PackId pack) {
    return store_.write([&](kit::Database& database) {
        database.run("DELETE FROM packs WHERE id = ?", pack);
        database.run("DELETE FROM room_options WHERE pack = ?", pack);
    });
}

RoomOptions Shelf::options(PackId pack) {
    return store_.read([&](kit::Database& database) {
        RoomOptions options;
        kit::Statement row = database.query("SELECT every_question, goes_on, real_audience, clock, rungs, currency, "
                                            "display FROM room_options WHERE pack = ?",
                                            pack);
        if (!row.next())
            return options;
        options.every_question = row.integer(0) != 0;
        options.goes_on = row.integer(1) != 0;
        options.real_audience = row.integer(2) != 0;
        options.clock = std::clamp(static_cast<Clock>(row.small_integer(3)), Clock::running, Clock::none);
        const auto read = read_rungs(row.text(4));
        if (const auto* rungs = std::get_if<std::vector<Rung>>(&read))
            options.ladder.rungs = *rungs;
        options.ladder.currency = row.text(5);
        options.display = std::max(0, row.small_integer(6));
        return options;
    });
}

bool Shelf::set_options(PackId pack, const RoomOptions& options) {
    return store_.write([&](kit::Database& database) {
        database.run("REPLACE INTO room_options VALUES (?, ?, ?, ?, ?, ?, ?, ?)", pack, options.every_question,
                     options.goes_on, options.real_audience, options.clock, write_rungs(options.ladder.rungs),
                     options.ladder.currency, options.display);
    });
}

} // namespace millionaire

#include "kit/store/store.hpp"

#include "kit/store/safe_file.hpp"

#include <algorithm>

namespace kit {

bool Store::write(const Work& writer) {
    std::error_code ignored; // Opening the file reports it.
    std::filesystem::create_directories(file_.parent_path(), ignored);
    return run(Access::write, writer);
}

void Store::read_with(const Work& reader) {
    std::error_code ignored;
    // A first write that failed leaves an empty file, and reading must not need the room that it lacked.
    if (!std::filesystem::exists(file_, ignored) || std::filesystem::file_size(file_, ignored) == 0 ||
        !run(Access::read, reader))
        transact(Database::in_memory(), Access::read, reader);
}

bool Store::run(Access access, const Work& work) {
    std::optional<Trouble> trouble = attempt(access, work);
    const auto is_damage = [&] { return trouble && trouble->kind == Trouble::Kind::damaged; };
    if (is_damage()) {
        // Another copy may have met the same damage and begun a new file, which must not be taken for the old.
        const auto lock = try_to_lock(file_);
        trouble = attempt(access, work);
        if (is_damage())
            trouble = keep_aside(file_, trouble.value().cause);
    }
    if (!trouble)
        return true;
    note(*trouble);
    if (!is_damage() || access == Access::read)
        return false;
    trouble = attempt(access, work);
    if (trouble)
        note({Trouble::Kind::not_saved, file_, trouble->cause});
    return !trouble;
}

/// A damaged file is left where it is.
std::optional<Trouble> Store::attempt(Access access, const Work& work) const try {
    if (transact(Database(file_), access, work))
        return std::nullopt;
    return Trouble{Trouble::Kind::too_new, file_, {}};
} catch (const DatabaseError& error) {
    if (error.damaged || (error.misfit && fails_inspection()))
        return Trouble{Trouble::Kind::damaged, file_, error.what()};
    return Trouble{access == Access::write ? Trouble::Kind::not_saved : Trouble::Kind::unreadable, file_, error.what()};
}

/// A changed letter in a column's name is no corruption to SQLite, but would make every later save fail. This reads
/// the whole file, so it is asked only after an error.
bool Store::fails_inspection() const try {
    Database stored(file_);
    stored.run_script("BEGIN");
    Database intended = Database::in_memory();
    const auto version = static_cast<std::size_t>(stored.integer("PRAGMA user_version"));
    for (std::size_t step = 0; step < std::min(version, migrations_.size()); ++step)
        intended.run_script(migrations_[step]);
    for (Statement part = intended.query("SELECT sql FROM sqlite_schema WHERE sql NOT NULL"); part.next();) {
        if (stored.integer("SELECT count(*) FROM sqlite_schema WHERE sql = ?", part.text(0)) == 0)
            return true;
    }
    Statement verdict = stored.query("PRAGMA integrity_check(1)");
    return (verdict.next() && verdict.text(0) != "ok") || stored.query("PRAGMA foreign_key_check").next();
} catch (const DatabaseError& error) {
    return error.damaged || error.misfit;
}

/// False if the file is of a later version. An exception closes the connection, which rolls back.
bool Store::transact(Database database, Access access, const Work& work) const {
    const auto version = [&] { return static_cast<std::size_t>(database.integer("PRAGMA user_version")); };
    // The write lock is taken at once: a reader that later wants it would fail instead of waiting.
    const bool writes = access == Access::write || version() < migrations_.size();
    database.run_script(writes ? "BEGIN IMMEDIATE" : "BEGIN");

    const std::size_t found = version();
    if (found > migrations_.size())
        return false;
    if (database.is_cut_short())
        throw DatabaseError("the file is cut short", true);
    if (found == 0 && database.integer("SELECT count(*) FROM sqlite_schema") > 0)
        throw DatabaseError("the file holds another program's tables", true);
    for (std::size_t step = found; step < migrations_.size(); ++step) {
        database.run_script(migrations_[step]);
        database.run("PRAGMA user_version = " + std::to_string(step + 1));
    }

    work(database);
    database.run_script("COMMIT");
    return true;
}

void Store::note(Trouble trouble) {
    if (std::ranges::find(troubles_, trouble.kind, &Trouble::kind) == troubles_.end())
        troubles_.push_back(std::move(trouble));
}

} // namespace kit

#include "kit/store/store.hpp"

#include <algorithm>

namespace kit {

bool Store::write(const Work& writer) {
    std::error_code ignored; // Opening the file reports it.
    std::filesystem::create_directories(file_.parent_path(), ignored);
    Outcome outcome = attempt(Access::write, writer);
    if (outcome == Outcome::kept_aside)
        outcome = attempt(Access::write, writer);
    return outcome == Outcome::done;
}

void Store::read_with(const Work& reader) {
    std::error_code ignored;
    if (!std::filesystem::exists(file_, ignored) || attempt(Access::read, reader) != Outcome::done)
        transact(Database::in_memory(), Access::read, reader);
}

Store::Outcome Store::attempt(Access access, const Work& work) {
    try {
        if (transact(Database(file_), access, work))
            return Outcome::done;
        note({Trouble::Kind::too_new, file_, {}});
    } catch (const DatabaseError& error) {
        if (error.damaged) {
            const Trouble trouble = keep_aside(file_, error.what());
            note(trouble);
            return trouble.kind == Trouble::Kind::damaged ? Outcome::kept_aside : Outcome::failed;
        }
        note({access == Access::write ? Trouble::Kind::not_saved : Trouble::Kind::unreadable, file_, error.what()});
    }
    return Outcome::failed;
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

#pragma once

#include "kit/store/database.hpp"
#include "kit/store/trouble.hpp"

#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace kit {

/// A versioned SQLite file that never stops a game and is never overwritten unread.
///
/// Each read or write opens the file, runs in one transaction and closes it, so two copies of a game can share it
/// and a kill loses nothing that was written. The file is created by the first write.
class Store {
public:
    /// `migrations[n]` takes the file from version n to n + 1. Once released, a migration never changes.
    Store(std::filesystem::path file, std::vector<const char*> migrations)
        : file_(std::move(file)), migrations_(std::move(migrations)) {}

    /// Returns what `reader(Database&)` does. If the file is missing or can't be read, the reader sees empty tables.
    template <class Reader>
    auto read(Reader reader) {
        std::invoke_result_t<Reader, Database&> result{};
        read_with([&](Database& database) { result = reader(database); });
        return result;
    }

    /// Saves all that `writer` does, or nothing. It runs again if the file turns out to be damaged.
    bool write(const std::function<void(Database&)>& writer);

    /// What has gone wrong since the last call, each kind once.
    std::vector<Trouble> take_troubles() { return std::exchange(troubles_, {}); }

private:
    using Work = std::function<void(Database&)>;
    enum class Access { read, write };

    void read_with(const Work& reader);
    bool run(Access access, const Work& work);
    std::optional<Trouble> attempt(Access access, const Work& work) const;
    bool transact(Database database, Access access, const Work& work) const;
    bool fails_inspection() const;
    void note(Trouble trouble);

    std::filesystem::path file_;
    std::vector<const char*> migrations_;
    std::vector<Trouble> troubles_;
};

} // namespace kit

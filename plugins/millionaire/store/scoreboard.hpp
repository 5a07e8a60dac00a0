#pragma once

#include "rules/result.hpp"

#include "kit/store/store.hpp"

#include <chrono>

namespace millionaire {

struct Score {
    std::string name;
    Result result;
    std::chrono::sys_seconds played;
    /// Given by the scoreboard.
    std::int64_t id = 0;
};

/// The other of the two breaks a tie, and then the earlier game comes first.
enum class Ranking { by_points, by_money };

/// Every game that has ended, in scores.sqlite3.
class Scoreboard {
public:
    explicit Scoreboard(const std::filesystem::path& folder);

    /// The new row's id, or 0 if it couldn't be saved.
    std::int64_t add(const Score& score);
    void rename(std::int64_t id, const std::string& name);

    /// That of the latest game; empty if there is none.
    std::string last_name();
    std::size_t size();
    std::vector<Score> rows(Ranking ranking, std::size_t first, std::size_t count);
    /// How many rows come before this one.
    std::size_t rows_above(Ranking ranking, std::int64_t id);

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    kit::Store store_;
};

} // namespace millionaire

#pragma once

#include "rules/result.hpp"

#include "kit/store/store.hpp"

#include <chrono>

namespace millionaire {

/// Games rank only against others on the same board. As it starts out, it is the classic game's.
struct Board {
    /// The name of the user's pack; empty for the built-in ones.
    std::string pack;
    /// Whether room options changed the game.
    bool room = false;

    auto operator<=>(const Board&) const = default;
};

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
    std::int64_t add(const Score& score, const Board& board = {});
    void rename(std::int64_t id, const std::string& name);
    /// A pack's scores follow it to its new name.
    void rename_pack(const std::string& from, const std::string& to);

    /// Those that have a score, in order.
    std::vector<Board> boards();
    /// That of the latest game; empty if there is none.
    std::string last_name();
    std::size_t size(const Board& board = {});
    std::vector<Score> rows(Ranking ranking, std::size_t first, std::size_t count, const Board& board = {});
    /// How many rows come before this one on its board.
    std::size_t rows_above(Ranking ranking, std::int64_t id);

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    kit::Store store_;
};

} // namespace millionaire

#pragma once

#include "kit/store/store.hpp"

namespace game {

struct Record {
    std::int64_t solved = 0;
    std::int64_t fewest_moves = 0;
};

/// Every solved puzzle, in scores.sqlite3.
class Scores {
public:
    explicit Scores(const std::filesystem::path& folder);

    void add(int moves);
    Record record();

    /// What the player should be told, such as that a score couldn't be saved.
    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    kit::Store store_;
};

} // namespace game

#pragma once

#include "rules/well.hpp"

#include <bitset>

namespace unitris {

constexpr int shortest_run = 3;

/// What Arcade clears, by Cell::index(). A block can be in both.
struct Matches {
    std::bitset<cell_count> in_runs; ///< Of one colour: across, down or diagonal.
    std::bitset<cell_count> in_rows; ///< Full ones, of any colours.

    bool any() const { return in_runs.any() || in_rows.any(); }
    bool has(Cell cell) const { return in_runs[cell.index()] || in_rows[cell.index()]; }
    /// Before the chain and the level multiply them.
    int points() const { return static_cast<int>(20 * in_runs.count() + 5 * in_rows.count()); }
};

Matches find_matches(const Well& well);

/// Takes the matched blocks out, and lets those above them fall.
void remove_matches(Well& well, const Matches& matches);

} // namespace unitris

#pragma once

#include <bitset>
#include <cstdint>

namespace game {

inline constexpr int side = 5;

struct Cell {
    int x = 0;
    int y = 0;

    bool is_on_board() const { return x >= 0 && x < side && y >= 0 && y < side; }
    bool operator==(const Cell&) const = default;
};

/// The whole game, with no window, clock or file, so that a test can play it.
class Puzzle {
public:
    /// Every puzzle is made by this many moves, so that many solve it.
    static constexpr int par = 6;

    /// The same seed gives the same puzzle on every system.
    explicit Puzzle(std::uint64_t seed);

    /// Flips a lamp and its neighbours. Off the board, or once it is solved, nothing happens.
    void press(Cell cell);

    bool is_lit(Cell cell) const;
    bool is_solved() const { return lamps_.none(); }
    int moves() const { return moves_; }

private:
    void flip_around(Cell cell);

    std::bitset<std::size_t{side} * side> lamps_;
    int moves_ = 0;
};

} // namespace game

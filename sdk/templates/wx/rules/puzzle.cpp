#include "rules/puzzle.hpp"

#include "kit/base/random.hpp"

#include <vector>

namespace game {
namespace {

std::size_t index_of(Cell cell) {
    const int index = cell.y * side + cell.x;
    return static_cast<std::size_t>(index);
}

} // namespace

Puzzle::Puzzle(std::uint64_t seed) {
    std::vector<Cell> cells;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            cells.push_back({x, y});
    }
    kit::Random(seed).shuffle(cells);
    cells.resize(par);
    for (const Cell cell : cells)
        flip_around(cell);
}

void Puzzle::press(Cell cell) {
    if (!cell.is_on_board() || is_solved())
        return;
    flip_around(cell);
    ++moves_;
}

bool Puzzle::is_lit(Cell cell) const {
    return lamps_.test(index_of(cell));
}

void Puzzle::flip_around(Cell cell) {
    const auto [x, y] = cell;
    for (const Cell lamp : {cell, {x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
        if (lamp.is_on_board())
            lamps_.flip(index_of(lamp));
    }
}

} // namespace game

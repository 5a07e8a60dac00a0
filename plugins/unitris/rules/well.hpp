#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace unitris {

constexpr int columns = 6;
constexpr int rows = 12;
constexpr std::size_t cell_count = std::size_t{columns} * rows;

/// Counted from 0, from the top left.
struct Cell {
    int column = 0;
    int row = 0;

    Cell below() const { return {column, row + 1}; }
    bool inside() const { return column >= 0 && column < columns && row >= 0 && row < rows; }
    std::size_t index() const { return static_cast<std::size_t>(row) * columns + static_cast<std::size_t>(column); }
    bool operator==(const Cell&) const = default;
};

/// The top of the fourth column.
constexpr Cell entrance{3, 0};

/// In reading order.
constexpr std::array<Cell, cell_count> all_cells = [] {
    std::array<Cell, cell_count> cells;
    for (std::size_t index = 0; index < cell_count; ++index)
        cells[index] = {static_cast<int>(index % columns), static_cast<int>(index / columns)};
    return cells;
}();

/// Arcade's colours are named after the mark that each bears.
enum class Block : std::uint8_t { none, normal, special, star, disc, diamond, cross, triangle };

constexpr std::array arcade_blocks{Block::star, Block::disc, Block::diamond, Block::cross, Block::triangle};

/// The blocks that have stopped.
class Well {
public:
    /// Outside the well there is none.
    Block at(Cell cell) const { return cell.inside() ? blocks_[cell.index()] : Block::none; }
    bool is_free(Cell cell) const { return cell.inside() && at(cell) == Block::none; }
    void put(Cell cell, Block block) { blocks_.at(cell.index()) = block; }

    /// Where a block falling from `cell` stops.
    Cell landing(Cell cell) const;
    /// Lets every block fall as far as it can.
    void settle();

    bool operator==(const Well&) const = default;

private:
    std::array<Block, cell_count> blocks_{};
};

} // namespace unitris

#include "rules/well.hpp"

namespace unitris {

Cell Well::landing(Cell cell) const {
    while (is_free(cell.below()))
        cell = cell.below();
    return cell;
}

void Well::settle() {
    for (int row = rows - 1; row >= 0; --row) {
        for (int column = 0; column < columns; ++column) {
            const Cell cell{column, row};
            const Block block = at(cell);
            put(cell, Block::none);
            put(landing(cell), block);
        }
    }
}

} // namespace unitris

#include "rules/well.hpp"

namespace unitris {

Cell Well::landing(Cell cell) const {
    while (is_free(cell.below()))
        cell = cell.below();
    return cell;
}

void Well::settle() {
    for (auto cell = all_cells.rbegin(); cell != all_cells.rend(); ++cell) {
        const Block block = at(*cell);
        put(*cell, Block::none);
        put(landing(*cell), block);
    }
}

} // namespace unitris

#include "rules/matches.hpp"

namespace unitris {
namespace {

Cell along(Cell start, Cell way, int steps) {
    return {start.column + way.column * steps, start.row + way.row * steps};
}

/// Marks the `length` cells from `start` on, if `fits` every block in them.
template <class Fits>
void mark_line(std::bitset<cell_count>& marks, const Well& well, Cell start, Cell way, int length, Fits fits) {
    for (int step = 0; step < length; ++step) {
        if (!fits(well.at(along(start, way, step))))
            return;
    }
    for (int step = 0; step < length; ++step)
        marks.set(along(start, way, step).index());
}

} // namespace

Matches find_matches(const Well& well) {
    Matches found;
    for (const Cell cell : all_cells) {
        const Block first = well.at(cell);
        if (first == Block::none)
            continue;
        // A longer run is several of the shortest that overlap.
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}})
            mark_line(found.in_runs, well, cell, way, shortest_run, [first](Block block) { return block == first; });
        mark_line(found.in_rows, well, cell, {1, 0}, columns, [](Block block) { return block != Block::none; });
    }
    return found;
}

void remove_matches(Well& well, const Matches& matches) {
    for (const Cell cell : all_cells) {
        if (matches.has(cell))
            well.put(cell, Block::none);
    }
    well.settle();
}

} // namespace unitris

#pragma once

#include "rules/arcade.hpp"
#include "rules/classic.hpp"

#include <string_view>
#include <vector>

namespace unitris {

/// The lowest rows of a well, from the top down: '#' is a normal block, '0' to '4' are Arcade's, '.' is none.
inline Well well_of(const std::vector<std::string_view>& picture) {
    Well well;
    int row = rows - static_cast<int>(picture.size());
    for (const std::string_view line : picture) {
        int column = 0;
        for (const char mark : line) {
            if (mark != '.')
                well.put({column, row},
                         mark == '#' ? Block::normal : arcade_blocks.at(static_cast<std::size_t>(mark - '0')));
            ++column;
        }
        ++row;
    }
    return well;
}

inline Well stack_in(int column, int height) {
    Well well;
    for (int row = rows - height; row < rows; ++row)
        well.put({column, row}, Block::normal);
    return well;
}

inline int count_blocks(const Well& well) {
    int count = 0;
    for (const Cell cell : all_cells)
        count += well.is_free(cell) ? 0 : 1;
    return count;
}

/// One with no block, outside the well, if none falls.
inline Falling falling_in(const Round& round) {
    return round.falling().value_or(Falling{Block::none, {-1, -1}});
}

/// A seed whose game opens with this block, in this column.
template <class Game>
std::uint64_t seed_for(Block block, int column = entrance.column) {
    std::uint64_t seed = 0;
    while (falling_in(Game(seed)) != Falling{block, {column, 0}})
        ++seed;
    return seed;
}

inline void tap(Round& round, Control control) {
    round.press(control);
    round.release(control);
}

} // namespace unitris

#include "rules/maze.hpp"

#include <algorithm>

namespace pacman {

bool Maze::is_open(Vec tile) const {
    const Tile kind = at(tile);
    return kind != Tile::wall && kind != Tile::door && kind != Tile::house;
}

bool Maze::is_cleared() const {
    return std::ranges::none_of(tiles,
                                [](char kind) { return Tile{kind} == Tile::dot || Tile{kind} == Tile::energizer; });
}

std::vector<int> Maze::distances(Vec from) const {
    std::vector<int> found(tiles.size(), -1);
    found[index(from)] = 0;
    std::vector<Vec> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Vec tile = queue[next];
        for (const Direction direction : directions) {
            const Vec neighbour = tile + unit(direction);
            if (is_open(neighbour) && found[index(neighbour)] < 0) {
                found[index(neighbour)] = found[index(tile)] + 1;
                queue.push_back(neighbour);
            }
        }
    }
    return found;
}

} // namespace pacman

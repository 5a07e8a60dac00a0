#pragma once

#include "rules/grid.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace pacman {

enum class Tile : char {
    wall = '#',
    path = '_',
    dot = '.',
    energizer = 'o',
    tunnel = '=', ///< A path on which ghosts are slow.
    door = '-',
    house = 'h',
};

/// The left and right edges are joined. Above and below there is only wall.
struct Maze {
    Vec size;
    std::string tiles; ///< Row after row, a Tile each.
    Vec start;
    Vec door;

    Vec wrapped(Vec tile) const { return {(tile.x % size.x + size.x) % size.x, tile.y}; }
    std::size_t index(Vec tile) const { return slot(tile.y * size.x + wrapped(tile).x); }
    Tile at(Vec tile) const { return tile.y < 0 || tile.y >= size.y ? Tile::wall : Tile{tiles[index(tile)]}; }
    void set(Vec tile, Tile kind) { tiles[index(tile)] = static_cast<char>(kind); }

    /// Whether the player and roaming ghosts may go there.
    bool is_open(Vec tile) const;
    bool is_cleared() const;

    Vec porch() const { return door + unit(Direction::up); }
    Vec hearth() const { return door + unit(Direction::down); }

    /// How many tiles away from `from` each tile is, by index(); -1 for those that can't be reached.
    std::vector<int> distances(Vec from) const;

    bool operator==(const Maze&) const = default;
};

/// The same for one size and seed on every system.
Maze generate_maze(Vec size, std::uint64_t seed);

} // namespace pacman

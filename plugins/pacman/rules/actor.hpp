#pragma once

#include "rules/maze.hpp"

namespace pacman {

/// Something that moves along the lines between tile centres.
struct Actor {
    Vec place; ///< In steps.
    Direction heading = Direction::left;

    /// The nearest.
    Vec tile(const Maze& maze) const;
    bool is_centred() const { return place.x % steps_a_tile == 0 && place.y % steps_a_tile == 0; }
    int steps_past_centre() const;

    /// Goes straight on, but no further than the next tile centre. Returns the steps taken.
    int advance(const Maze& maze, int steps);

    bool operator==(const Actor&) const = default;
};

/// The shortest way from one place to another, which may be through the tunnel.
Vec offset_between(const Maze& maze, Vec from, Vec to);

} // namespace pacman

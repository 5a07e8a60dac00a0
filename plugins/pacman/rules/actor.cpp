#include "rules/actor.hpp"

#include <algorithm>

namespace pacman {
namespace {

int modulo(int value, int period) {
    return (value % period + period) % period;
}

} // namespace

Vec Actor::tile(const Maze& maze) const {
    return maze.wrapped({(place.x + steps_a_tile / 2) / steps_a_tile, (place.y + steps_a_tile / 2) / steps_a_tile});
}

int Actor::steps_past_centre() const {
    return modulo(place.x * unit(heading).x + place.y * unit(heading).y, steps_a_tile);
}

int Actor::advance(const Maze& maze, int steps) {
    const int taken = std::min(steps, steps_a_tile - steps_past_centre());
    place = place + unit(heading) * taken;
    place.x = modulo(place.x, maze.size.x * steps_a_tile);
    return taken;
}

Vec offset_between(const Maze& maze, Vec from, Vec to) {
    const int width = maze.size.x * steps_a_tile;
    return {modulo(to.x - from.x + width / 2, width) - width / 2, to.y - from.y};
}

} // namespace pacman

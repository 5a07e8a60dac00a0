#include "rules/ghosts.hpp"

#include "rules/eating.hpp"
#include "rules/pace.hpp"
#include "rules/steps.hpp"

#include <algorithm>

namespace pacman {
namespace {

using Errand = Ghost::Errand;

Vec corner_of(const Maze& maze, Hunter hunter) {
    const Vec last = maze.size - Vec{1, 1};
    return std::array<Vec, 4>{{{last.x, 0}, {0, 0}, last, {0, last.y}}}[slot(hunter)];
}

Direction choose_way(State& state, Hunter hunter) {
    const Maze& maze = state.maze;
    const Ghost& ghost = state.ghosts[slot(hunter)];
    const Vec tile = ghost.tile(maze);
    std::vector<Direction> ways;
    for (const Direction way : directions) {
        if (maze.is_open(tile + unit(way)) && (way != opposite(ghost.heading) || !ghost.has_body()))
            ways.push_back(way);
    }
    if (ways.size() <= 1)
        return ways.empty() ? opposite(ghost.heading) : ways.front();
    if (ghost.frightened)
        return ways[state.dice().index(ways.size())];
    if (!ghost.has_body()) {
        const std::vector<int> from_home = maze.distances(maze.porch());
        return std::ranges::min(ways, {}, [&](Direction way) { return from_home[maze.index(tile + unit(way))]; });
    }
    const Vec target = target_of(state, hunter);
    return std::ranges::min(ways, {}, [&](Direction way) { return (tile + unit(way) - target).length_squared(); });
}

/// At a tile's centre a ghost may finish its errand, and picks its way on.
void decide(State& state, Hunter hunter) {
    const Maze& maze = state.maze;
    Ghost& ghost = state.ghosts[slot(hunter)];
    const Vec tile = ghost.tile(maze);
    if (tile == maze.porch() && ghost.errand == Errand::leaving)
        ghost.errand = Errand::roaming;
    else if (tile == maze.porch() && ghost.errand == Errand::going_home)
        ghost.errand = Errand::entering;

    if (ghost.errand == Errand::entering) {
        ghost.heading = Direction::down;
        if (tile == maze.hearth()) {
            ghost.errand = Errand::resting;
            ghost.rest_ticks = seconds(1);
        }
    } else if (ghost.errand != Errand::leaving) {
        ghost.heading = choose_way(state, hunter);
    } else if (tile.x == maze.door.x) {
        ghost.heading = Direction::up;
    } else {
        ghost.heading = tile.x < maze.door.x ? Direction::right : Direction::left;
    }
}

void move_ghost(State& state, Hunter hunter) {
    Ghost& ghost = state.ghosts[slot(hunter)];
    int left = ghost_speed(state, ghost);
    if (left > 0 && ghost.errand == Errand::resting && --ghost.rest_ticks <= 0)
        ghost.errand = Errand::leaving;
    while (left > 0 && ghost.errand != Errand::resting) {
        if (ghost.is_centred())
            decide(state, hunter);
        if (ghost.errand != Errand::resting)
            left -= ghost.advance(state.maze, left);
    }
}

} // namespace

Vec target_of(const State& state, Hunter hunter) {
    const Maze& maze = state.maze;
    if (is_scatter(state))
        return corner_of(maze, hunter);
    const Vec player = state.player.tile(maze);
    const Vec ahead = unit(state.player.heading);
    switch (hunter) {
    case Hunter::chaser:
        return player;
    case Hunter::ambusher:
        return player + ahead * 4;
    case Hunter::flanker:
        return (player + ahead * 2) * 2 - state.ghosts[slot(Hunter::chaser)].tile(maze);
    case Hunter::wanderer:
        break;
    }
    const bool is_far = (state.ghosts[slot(hunter)].tile(maze) - player).length_squared() >= 8 * 8;
    return is_far ? player : corner_of(maze, hunter);
}

void reverse_ghosts(State& state) {
    for (Ghost& ghost : state.ghosts) {
        const Direction back = opposite(ghost.heading);
        if (ghost.errand != Errand::roaming)
            continue;
        if (!ghost.is_centred()) {
            ghost.heading = back;
        } else if (state.maze.is_open(ghost.tile(state.maze) + unit(back))) {
            ghost.heading = back;
            ghost.advance(state.maze, 1); // Off the centre, where it would choose afresh.
        }
    }
}

void move_ghosts(State& state, const Controls& /*controls*/) {
    if (state.phase != Phase::playing)
        return;
    for (const Hunter hunter : hunters)
        move_ghost(state, hunter);
    meet_ghosts(state);
}

} // namespace pacman

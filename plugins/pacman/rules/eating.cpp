#include "rules/eating.hpp"

#include "rules/ghosts.hpp"
#include "rules/pace.hpp"

#include <algorithm>
#include <cstdlib>

namespace pacman {
namespace {

constexpr int reach = steps_a_tile * 7 / 10;
constexpr int magnet_tiles = 3;
constexpr int extra_life_score = 10'000;

/// Returns the points as they counted.
int award(State& state, int points) {
    const int counted = state.has(Upgrade::double_points) ? 2 * points : points;
    if (state.score < extra_life_score && state.score + counted >= extra_life_score) {
        ++state.lives;
        state.flourishes.push_back({Flourish::Kind::upgrade, state.player.place, static_cast<int>(Upgrade::life)});
    }
    state.score += counted;
    return counted;
}

void frighten(State& state) {
    state.fright_ticks = fright_length(state);
    state.ghosts_eaten = 0;
    for (Ghost& ghost : state.ghosts)
        ghost.frightened = ghost.has_body();
    reverse_ghosts(state);
}

void swallow(State& state, Vec tile) {
    const Tile food = state.maze.at(tile);
    if (food != Tile::dot && food != Tile::energizer)
        return;
    state.maze.set(tile, Tile::path);
    award(state, food == Tile::dot ? 10 : 50);
    if (food == Tile::energizer)
        frighten(state);
    if (state.maze.is_cleared())
        state.phase = Phase::cleared;
}

void pull_dots(State& state, Vec middle) {
    for (int y = -magnet_tiles; y <= magnet_tiles; ++y) {
        for (int x = -magnet_tiles; x <= magnet_tiles; ++x) {
            const Vec tile = middle + Vec{x, y};
            if (x * x + y * y > magnet_tiles * magnet_tiles || tile != state.maze.wrapped(tile) ||
                state.maze.at(tile) != Tile::dot)
                continue;
            swallow(state, tile);
            state.flourishes.push_back({Flourish::Kind::pulled_dot, centre_of(tile)});
        }
    }
}

} // namespace

void eat(State& state) {
    const Vec tile = state.player.tile(state.maze);
    for (const Pickup& pickup : state.pickups) {
        if (pickup.tile != tile)
            continue;
        grant(state, pickup.upgrade);
        state.flourishes.push_back({Flourish::Kind::upgrade, centre_of(tile), static_cast<int>(pickup.upgrade)});
    }
    std::erase_if(state.pickups, [&](const Pickup& pickup) { return pickup.tile == tile; });
    swallow(state, tile);
    if (state.has(Upgrade::magnet))
        pull_dots(state, tile);
}

void meet_ghosts(State& state) {
    for (Ghost& ghost : state.ghosts) {
        const Vec apart = offset_between(state.maze, state.player.place, ghost.place);
        if (state.phase != Phase::playing || !ghost.has_body() || std::abs(apart.x) + std::abs(apart.y) >= reach)
            continue;
        if (ghost.frightened) {
            const int points = award(state, 200 << std::min(state.ghosts_eaten++, 3));
            state.flourishes.push_back({Flourish::Kind::points, ghost.place, points});
        } else if (state.has(Upgrade::shield)) {
            state.upgrade_ticks[slot(Upgrade::shield)] = 0;
        } else {
            --state.lives;
            state.phase = Phase::dying;
            return;
        }
        ghost.frightened = false;
        ghost.errand = Ghost::Errand::going_home;
    }
}

} // namespace pacman

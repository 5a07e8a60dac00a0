#include "tests/bot.hpp"

#include <algorithm>

namespace pacman {
namespace {

constexpr int out_of_sight = 10;

void spread(const Maze& maze, std::vector<int>& nearest, Vec tile, int distance) {
    if (!maze.is_open(tile) || nearest[maze.index(tile)] <= distance)
        return;
    nearest[maze.index(tile)] = distance;
    for (const Direction way : directions)
        spread(maze, nearest, tile + unit(way), distance + 1);
}

/// For each tile, how far the nearest dangerous ghost is.
std::vector<int> danger_map(const State& state) {
    std::vector<int> nearest(state.maze.tiles.size(), out_of_sight);
    for (const Ghost& ghost : state.ghosts) {
        const bool in_house = !state.maze.is_open(ghost.tile(state.maze));
        if (!ghost.has_body() || (ghost.frightened && state.fright_ticks > seconds(1)) ||
            ghost.errand == Ghost::Errand::resting)
            continue;
        spread(state.maze, nearest, in_house ? state.maze.porch() : ghost.tile(state.maze), 0);
    }
    return nearest;
}

Direction best_way(const State& state) {
    struct Lead {
        Vec tile;
        Direction first;
        int length;
    };
    const Maze& maze = state.maze;
    std::vector<int> danger = danger_map(state);
    std::vector<Lead> leads{{state.player.tile(maze), state.player.heading, 0}};
    danger[maze.index(leads[0].tile)] = 0;
    for (std::size_t next = 0; next < leads.size(); ++next) {
        const Lead lead = leads[next];
        if (next > 0 && (maze.at(lead.tile) == Tile::dot || maze.at(lead.tile) == Tile::energizer))
            return lead.first;
        for (const Direction way : directions) {
            const Vec tile = maze.wrapped(lead.tile + unit(way));
            if (maze.is_open(tile) && std::exchange(danger[maze.index(tile)], 0) > std::min(lead.length, 6) + 3)
                leads.push_back({tile, next == 0 ? way : lead.first, lead.length + 1});
        }
    }
    return leads.back().first; // No food is safe, so as far away as it can get.
}

} // namespace

Controls bot_controls(const State& state) {
    if (state.phase == Phase::ready || (state.phase == Phase::playing && state.tick % 3 == 0))
        return {best_way(state), std::nullopt};
    return {};
}

void bot_plays(State& state, int last_tick, int last_level) {
    while (state.phase != Phase::over && state.tick < last_tick && state.level < last_level)
        step(state, bot_controls(state));
}

} // namespace pacman

#include "store/possible.hpp"

#include <algorithm>

namespace pacman {
namespace {

constexpr int most_ticks = seconds(100 * 24 * 3600);

bool all_within(std::int64_t most, std::initializer_list<std::int64_t> values) {
    return std::ranges::all_of(values, [most](std::int64_t value) { return value >= 0 && value <= most; });
}

bool lies_in(Vec size, Vec point) {
    return all_within(size.x - 1, {point.x}) && all_within(size.y - 1, {point.y});
}

bool is_possible(const Maze& maze, const Board& board) {
    return maze.size == board.size && maze.tiles.size() == slot(maze.size.x * maze.size.y) &&
           lies_in(maze.size, maze.start) && lies_in(maze.size, maze.door) && maze.is_open(maze.start) &&
           maze.is_open(maze.porch()) && maze.at(maze.hearth()) == Tile::house &&
           maze.at({0, maze.hearth().y}) != Tile::house;
}

bool is_possible(const Actor& actor, const Maze& maze) {
    return lies_in(centre_of(maze.size), actor.place) && slot(actor.heading) < directions.size();
}

} // namespace

bool is_possible(const State& state) {
    const Maze& maze = state.maze;
    const Player& player = state.player;
    const auto is_ghost = [&](const Ghost& ghost) {
        return is_possible(ghost, maze) && slot(ghost.errand) <= slot(Ghost::Errand::entering) &&
               all_within(most_ticks, {ghost.rest_ticks});
    };
    const auto is_pickup = [&](const Pickup& pickup) {
        return slot(pickup.upgrade) < upgrade_kinds.size() && lies_in(maze.size, pickup.tile) &&
               all_within(most_ticks, {pickup.ticks_left});
    };
    const auto is_flourish = [&](const Flourish& flourish) {
        return lies_in(centre_of(maze.size), flourish.place) && all_within(flourish.lifetime(), {flourish.age}) &&
               (flourish.kind != Flourish::Kind::upgrade || slot(flourish.value) < upgrade_kinds.size());
    };
    return is_possible(maze, boards[state.options.board]) && slot(state.phase) <= slot(Phase::over) &&
           state.level >= 1 && all_within(100'000, {state.level, state.lives, state.ghosts_eaten}) &&
           all_within(1'000'000'000'000, {state.score}) &&
           all_within(std::max(dying_ticks, cleared_ticks), {state.scene_ticks}) &&
           all_within(most_ticks, {state.tick, state.play_ticks, state.wave_ticks, state.fright_ticks, state.sway,
                                   player.patience, player.stride}) &&
           std::ranges::all_of(state.upgrade_ticks, [](int ticks) { return all_within(most_ticks, {ticks}); }) &&
           is_possible(player, maze) && slot(player.wish) < directions.size() &&
           std::ranges::all_of(state.ghosts, is_ghost) && std::ranges::all_of(state.pickups, is_pickup) &&
           std::ranges::all_of(state.flourishes, is_flourish);
}

} // namespace pacman

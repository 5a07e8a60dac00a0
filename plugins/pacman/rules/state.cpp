#include "rules/state.hpp"

namespace pacman {

State new_game(Options options, std::uint64_t seed) {
    State state;
    state.options = options;
    state.seed = seed;
    state.lives = difficulties.at(options.difficulty).lives;
    start_level(state);
    return state;
}

void start_level(State& state) {
    // Not from dice(), so that a seed's mazes don't depend on how it is played.
    state.maze = generate_maze(boards.at(state.options.board).size, state.seed * 1000 + slot(state.level));
    start_life(state);
}

void start_life(State& state) {
    const Maze& maze = state.maze;
    state.phase = Phase::ready;
    state.scene_ticks = state.wave_ticks = state.fright_ticks = state.ghosts_eaten = 0;
    state.pickups.clear();
    state.flourishes.clear();
    state.upgrade_ticks = {};
    state.player = {{centre_of(maze.start)}};

    Vec to_side;
    while (maze.at(maze.hearth() + to_side + unit(Direction::right)) == Tile::house)
        ++to_side.x;
    const auto resting = [&](Vec seat, int ticks) {
        return Ghost{{centre_of(seat), Direction::down}, Ghost::Errand::resting, ticks};
    };
    state.ghosts = {Ghost{{centre_of(maze.porch())}, Ghost::Errand::roaming}, resting(maze.hearth(), seconds(1)),
                    resting(maze.hearth() - to_side, seconds(4)), resting(maze.hearth() + to_side, seconds(7))};
}

} // namespace pacman

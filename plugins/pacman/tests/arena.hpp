#pragma once

#include "tests/bot.hpp"

namespace pacman {

/// A game under way on a maze that is known. The ghosts stay at home until a test puts one somewhere.
inline State arena(Options options = {}) {
    State state = new_game(options, 1);
    state.maze = {{21, 9},
                  "#####################"
                  "#___________________#"
                  "#_#######_#_#######_#"
                  "#_####_________####_#"
                  "#_####_###-###_####_#"
                  "=_####_#hhhhh#_####_="
                  "#_####_#######_####_#"
                  "#__________________.#"
                  "#####################",
                  {1, 1},
                  {10, 4}};
    start_life(state);
    state.phase = Phase::playing;
    state.player.heading = Direction::up; // Standing at a wall.
    for (Ghost& ghost : state.ghosts)
        ghost = {{centre_of(state.maze.hearth())}, Ghost::Errand::resting, seconds(100'000)};
    return state;
}

inline Ghost& let_out(State& state, Vec tile, Direction heading, Hunter hunter = Hunter::chaser) {
    return state.ghosts[slot(hunter)] = {{centre_of(tile), heading}, Ghost::Errand::roaming};
}

inline void run(State& state, int ticks, const Controls& controls = {}) {
    for (int tick = 0; tick < ticks; ++tick)
        step(state, controls);
}

inline Controls press(Direction direction) {
    return {direction, std::nullopt};
}

/// Puts food under the player, and plays the tick in which it is eaten.
inline void feed(State& state, Tile food) {
    state.maze.set(state.player.tile(state.maze), food);
    step(state);
}

inline void feed(State& state, Upgrade upgrade) {
    state.pickups.push_back({upgrade, state.player.tile(state.maze), seconds(1)});
    step(state);
}

/// Puts a ghost, frightened or not as it is, on the player, and plays a tick.
inline void collide(State& state, Hunter hunter = Hunter::chaser) {
    Ghost& ghost = state.ghosts[slot(hunter)];
    ghost.place = state.player.place;
    ghost.errand = Ghost::Errand::roaming;
    step(state);
}

} // namespace pacman

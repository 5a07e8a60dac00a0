#pragma once

#include "rules/state.hpp"

// How fast things go and how long they last, by level and difficulty. Speeds are in steps a tick.
namespace pacman {

int player_speed(const State& state);
int ghost_speed(const State& state, const Ghost& ghost);

int fright_length(const State& state);
bool fright_is_ending(const State& state);

/// Otherwise the ghosts chase.
bool is_scatter(const State& state);

} // namespace pacman

#pragma once

#include "rules/state.hpp"

namespace pacman {

/// The player takes what is on its tile, and what its magnet reaches.
void eat(State& state);

/// Settles who eats whom. Called after each side's move, and no move is long enough to jump the other's reach.
void meet_ghosts(State& state);

} // namespace pacman

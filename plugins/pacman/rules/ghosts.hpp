#pragma once

#include "rules/state.hpp"

namespace pacman {

/// The tile that a roaming ghost makes for. It may be a wall, or off the board.
Vec target_of(const State& state, Hunter hunter);

/// Turns the roaming ghosts round.
void reverse_ghosts(State& state);

} // namespace pacman

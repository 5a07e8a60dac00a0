#pragma once

#include "rules/state.hpp"

namespace pacman {

/// Whether the rules and the drawing can go on from a state that was loaded: every table has the entry that it looks
/// up, everything is on the board, and no count is near overflowing.
bool is_possible(const State& state);

} // namespace pacman

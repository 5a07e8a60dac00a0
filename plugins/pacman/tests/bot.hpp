#pragma once

#include "rules/steps.hpp"

namespace pacman {

/// What a careful player would do now: go for the nearest food that it can reach before any ghost.
Controls bot_controls(const State& state);

/// Lets the bot play until the game is over, or has reached the tick or the level.
void bot_plays(State& state, int last_tick, int last_level = 1000);

} // namespace pacman

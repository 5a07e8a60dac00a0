#pragma once

#include "rules/state.hpp"

namespace pacman {

/// Plays what happened between two states, which may be several ticks apart.
void play_changes(const State& before, const State& now);

void play_music_for(const State& state, bool paused);

} // namespace pacman

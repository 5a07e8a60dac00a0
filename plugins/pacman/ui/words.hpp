#pragma once

#include "rules/state.hpp"

#include <wx/string.h>

namespace pacman {

wxString upgrade_name(Upgrade upgrade);
wxString upgrade_effect(Upgrade upgrade);

/// Rounded up, so that what still works never shows 0.
int seconds_left(int ticks);
wxString time_text(int ticks);

/// "Reef, Normal"
wxString options_text(Options options);

/// "1230 points, level 2 (Reef, Normal)"
wxString result_text(const State& state);

/// What the game window shows, for screen readers.
wxString status_text(const State& state);

} // namespace pacman

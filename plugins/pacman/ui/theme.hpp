#pragma once

#include "rules/upgrades.hpp"

#include "kit/ui/look.hpp"

namespace pacman {

/// The deep sea, whatever the desktop's theme.
kit::Look look();

wxColour wall_colour(int level);
wxColour upgrade_colour(Upgrade upgrade);

} // namespace pacman

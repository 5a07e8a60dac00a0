#pragma once

#include "rules/maze.hpp"

namespace pacman {

/// How a maze breaks P12; empty if it doesn't. It looks at the tiles alone, with none of the rules' own code.
std::string fault_of(const Maze& maze);

} // namespace pacman

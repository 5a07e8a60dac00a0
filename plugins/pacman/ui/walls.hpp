#pragma once

#include "kit/ui/pixmap.hpp"

#include <array>

namespace pacman {

/// A piece covers the square between four tile centres. Its number says which of them are walls: 1 is the top left,
/// 2 the top right, 4 the bottom left and 8 the bottom right. Side by side, they join into rounded blocks.
using WallPieces = std::array<kit::Pixmap, 16>;

WallPieces make_wall_pieces(int tile, const wxColour& colour);

} // namespace pacman

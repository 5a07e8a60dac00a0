#pragma once

#include "rules/puzzle.hpp"

#include "kit/ui/look.hpp"
#include "kit/ui/painter.hpp"

namespace game {

const kit::Look& look();

struct Captions {
    wxString heading;
    wxString record;
    wxString keys;
};

void draw(kit::Painter& painter, const kit::Box& window, const Puzzle& puzzle, Cell cursor, const Captions& captions);

/// Off the board if the point is.
Cell cell_at(const kit::Box& window, const kit::Point& point);

} // namespace game

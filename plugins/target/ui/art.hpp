#pragma once

#include "kit/ui/look.hpp"
#include "kit/ui/painter.hpp"

#include <wx/cursor.h>

namespace target {

/// The dark of bullet holes and of the plates behind text.
wxColour ink();

kit::Look look();

void paint_rings(kit::Painter& painter, const kit::Point& centre, double radius);
/// All of a round window.
void paint_face(kit::Painter& painter, const kit::Box& box);
void paint_hole(kit::Painter& painter, const kit::Point& centre, double radius);

wxCursor crosshair(const wxWindow& window);

} // namespace target

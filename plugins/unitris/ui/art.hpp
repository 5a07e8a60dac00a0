#pragma once

#include "rules/result.hpp"
#include "rules/well.hpp"

#include "kit/ui/look.hpp"
#include "kit/ui/painter.hpp"

namespace unitris {

/// Classic wears the desktop's colours, Arcade its own.
struct Theme {
    explicit Theme(Mode mode);

    wxColour colour_of(Block block) const;

    kit::Look look;
    wxColour normal;
    wxColour special;
};

/// Black or white, whichever reads better on `colour`.
wxColour ink_on(const wxColour& colour);

/// A block's body, without its mark.
void paint_slab(kit::Painter& painter, const kit::Box& cell, const wxColour& colour);
void paint_block(kit::Painter& painter, const kit::Box& cell, Block block, const Theme& theme);
/// Where a block would land.
void paint_shadow(kit::Painter& painter, const kit::Box& cell, Block block, const Theme& theme);
/// A block being cleared, from `progress` 0 to 1.
void paint_burst(kit::Painter& painter, const kit::Box& cell, Block block, const Theme& theme, double progress);

/// A polygon whose first corner is at `turn` of a full circle clockwise from the top. Every other corner is drawn in
/// to `inner` of the radius, which makes a star.
void paint_polygon(kit::Painter& painter, const kit::Point& centre, double radius, const wxColour& colour, int corners,
                   double turn = 0, double inner = 1);

} // namespace unitris

#pragma once

#include "kit/ui/look.hpp"
#include "kit/ui/painter.hpp"

#include <initializer_list>

namespace millionaire {

using kit::Box;
using kit::Painter;
using kit::Point;

namespace colours {
inline const wxColour night(7, 11, 40);
inline const wxColour white(246, 248, 255);
inline const wxColour mist(166, 182, 226);
inline const wxColour steel(110, 140, 215);
inline const wxColour gold(255, 196, 66);
inline const wxColour green(84, 226, 132);
inline const wxColour red(255, 104, 104);
inline const wxColour sky(90, 200, 255);
} // namespace colours

/// For the kit's dialogs.
kit::Look look();

/// The colours of a lozenge and of what is written on it.
struct Finish {
    wxColour top;
    wxColour bottom;
    wxColour edge;
    wxColour ink;
    wxColour letter;

    static Finish plain();
    /// From plain at 0 to fully lit at 1.
    static Finish lit(double share);
    static Finish dim();
    static Finish bright(const wxColour& colour);

    Finish blended(const Finish& other, double share) const;
};

/// The show's shape: a bar with pointed ends.
void paint_lozenge(Painter& painter, const Box& box, const Finish& finish);

/// The same, hung on a wire that runs from side to side of `box`. Gives the room for text.
Box paint_wired_lozenge(Painter& painter, const Box& box, const Finish& finish, double left_wire, double right_wire);

/// A dark pane that lets the stage show through.
void paint_glass(Painter& painter, const Box& box);

void paint_polygon(Painter& painter, std::initializer_list<Point> corners, const wxColour& colour);

/// Angles are in turns, clockwise from the top.
Point on_circle(const Point& centre, double radius, double turns);
void paint_arc(Painter& painter, const Point& centre, double radius, double from, double to, const wxColour& colour,
               double width);

/// The game's emblem, `size` wide.
void paint_gem(Painter& painter, const Point& centre, double size);

} // namespace millionaire

#include "ui/art.hpp"

#include "rules/palette.hpp"

#include <wx/brush.h>
#include <wx/settings.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace unitris {
namespace {

Rgb system_colour(wxSystemColour which) {
    const wxColour colour = wxSystemSettings::GetColour(which);
    return {colour.Red(), colour.Green(), colour.Blue()};
}

wxColour to_colour(Rgb colour) {
    return {colour.red, colour.green, colour.blue};
}

double shorter_side(const kit::Box& box) {
    return std::min(box.m_width, box.m_height);
}

kit::Point around(const kit::Point& centre, double radius, double turn) {
    const double angle = 2 * std::numbers::pi * turn;
    return {centre.m_x + radius * std::sin(angle), centre.m_y - radius * std::cos(angle)};
}

/// The marks tell blocks apart without their colours.
void paint_mark(kit::Painter& painter, const kit::Box& cell, Block block, const wxColour& ink) {
    const kit::Point centre = cell.GetCentre();
    const double size = shorter_side(cell) * 0.25;
    const auto bar = [&](double width, double height) {
        painter.fill({centre.m_x - width / 2, centre.m_y - height / 2, width, height}, ink, size / 8);
    };
    switch (block) {
    case Block::special:
        for (const double drop : {-0.6, 0.25})
            paint_polygon(painter, centre + kit::Point(0, size * drop), size * 0.85, ink, 3, 0.5);
        break;
    case Block::star:
        paint_polygon(painter, centre, size * 1.15, ink, 10, 0, 0.45);
        break;
    case Block::disc:
        painter.ring(centre, size * 0.68, ink, size * 0.45);
        break;
    case Block::diamond:
        paint_polygon(painter, centre, size * 1.05, ink, 4, 0, 0.8);
        break;
    case Block::cross:
        bar(size * 1.8, size * 0.58);
        bar(size * 0.58, size * 1.8);
        break;
    case Block::triangle:
        paint_polygon(painter, centre + kit::Point(0, size * 0.2), size * 1.1, ink, 3);
        break;
    case Block::none:
    case Block::normal:
        break;
    }
}

} // namespace

Theme::Theme(Mode mode) {
    const Palette palette =
        told_apart({system_colour(wxSYS_COLOUR_BTNFACE), system_colour(wxSYS_COLOUR_INACTIVECAPTION),
                    system_colour(wxSYS_COLOUR_ACTIVECAPTION)});
    normal = to_colour(palette.normal);
    special = to_colour(palette.special);
    look = mode == Mode::classic ? kit::Look::of_desktop({0x1F, 0x5F, 0xBF})
                                 : kit::Look{.background = {0x15, 0x1A, 0x2E},
                                             .panel = {0x23, 0x2A, 0x48},
                                             .text = {0xF2, 0xF4, 0xFF},
                                             .muted = {0xA3, 0xAC, 0xD2},
                                             .accent = to_colour(arcade_colours.front()),
                                             .on_accent = {0x15, 0x1A, 0x2E}};
}

wxColour Theme::colour_of(Block block) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(arcade_blocks, block) - arcade_blocks.begin());
    if (index < arcade_colours.size())
        return to_colour(arcade_colours[index]);
    return block == Block::special ? special : normal;
}

wxColour ink_on(const wxColour& colour) {
    return colour.GetLuminance() > 0.66 ? kit::blend(colour, *wxBLACK, 0.75) : kit::blend(colour, *wxWHITE, 0.93);
}

void paint_slab(kit::Painter& painter, const kit::Box& cell, const wxColour& colour) {
    const double unit = shorter_side(cell) / 64;
    const kit::Box body = kit::inset(cell, unit);
    painter.fill(body, kit::blend(colour, *wxBLACK, 0.3), 8 * unit);
    kit::Box face(body.m_x, body.m_y, body.m_width, body.m_height - 4 * unit);
    painter.fill(face, kit::blend(colour, *wxWHITE, 0.35), 8 * unit);
    face.SetTop(face.m_y + 2.5 * unit);
    painter.fill(face, colour, 8 * unit);
    painter.fill({face.m_x + 7 * unit, face.m_y + 5 * unit, 13 * unit, 3.5 * unit}, kit::blend(colour, *wxWHITE, 0.45),
                 1.75 * unit);
}

void paint_block(kit::Painter& painter, const kit::Box& cell, Block block, const Theme& theme) {
    const wxColour colour = theme.colour_of(block);
    paint_slab(painter, cell, colour);
    paint_mark(painter, cell, block, ink_on(colour));
}

void paint_shadow(kit::Painter& painter, const kit::Box& cell, Block block, const Theme& theme) {
    const double unit = shorter_side(cell) / 64;
    const auto tint = [&](double share) { return kit::blend(theme.look.background, theme.colour_of(block), share); };
    painter.fill(kit::inset(cell, 3 * unit), tint(0.14), 7 * unit);
    painter.outline(kit::inset(cell, 3 * unit), tint(0.75), 2 * unit, 7 * unit);
    paint_mark(painter, cell, block, tint(0.5));
}

void paint_burst(kit::Painter& painter, const kit::Box& cell, Block block, const Theme& theme, double progress) {
    constexpr int sparks = 8;
    const double radius = shorter_side(cell) / 2;
    const wxColour colour = theme.colour_of(block);
    for (int spark = 0; spark < sparks; ++spark) {
        const kit::Point place = around(cell.GetCentre(), radius * (0.4 + 0.5 * progress), (spark + 0.5) / sparks);
        painter.disc(place, radius * (0.2 - 0.13 * progress), colour);
    }
    paint_slab(painter, kit::inset(cell, radius * progress * 0.95), kit::blend(*wxWHITE, colour, progress));
}

void paint_polygon(kit::Painter& painter, const kit::Point& centre, double radius, const wxColour& colour, int corners,
                   double turn, double inner) {
    wxGraphicsPath path = painter.context().CreatePath();
    path.MoveToPoint(around(centre, radius, turn));
    for (int corner = 1; corner < corners; ++corner)
        path.AddLineToPoint(around(centre, corner % 2 == 0 ? radius : radius * inner, turn + 1.0 * corner / corners));
    path.CloseSubpath();
    painter.context().SetBrush(wxBrush(colour));
    painter.context().FillPath(path);
}

} // namespace unitris

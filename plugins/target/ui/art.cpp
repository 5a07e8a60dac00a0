#include "ui/art.hpp"

#include "kit/ui/screens.hpp"
#include "kit/ui/toolkit.hpp"

#include <wx/image.h>

namespace target {
namespace {

wxColour red() {
    return {0xD7, 0x26, 0x1E};
}

wxColour yellow() {
    return {0xFF, 0xCF, 0x26};
}

} // namespace

wxColour ink() {
    return {0x27, 0x20, 0x2B};
}

kit::Look look() {
    return kit::Look::of_desktop(kit::blend(red(), ink(), 0.1));
}

void paint_rings(kit::Painter& painter, const kit::Point& centre, double radius) {
    constexpr int rings = 5;
    for (int ring = rings; ring > 0; --ring) {
        painter.disc(centre, radius * ring / rings, ring % 2 == 1 ? red() : yellow());
        painter.ring(centre, radius * ring / rings, kit::faded(ink(), 0.3), 1);
    }
    painter.disc(centre, radius / 40, yellow());
}

void paint_face(kit::Painter& painter, const kit::Box& box) {
    // The window's edge is cut in whole pixels; a dark rim hides the steps.
    painter.fill(box, ink());
    paint_rings(painter, box.GetCentre(), box.m_width / 2);
    painter.ring(box.GetCentre(), box.m_width / 2, ink(), 3);
}

void paint_hole(kit::Painter& painter, const kit::Point& centre, double radius) {
    painter.disc(centre, radius + 1.5, *wxWHITE);
    painter.disc(centre, radius, ink());
}

wxCursor crosshair(const wxWindow& window) {
    // An odd side has a pixel at its very centre. Windows would shrink a cursor larger than its own, hot spot and all.
    const int side = (std::min(window.ToPhys(kit::dip(window, 32)), kit::toolkit::largest_cursor()) - 1) | 1;
    wxImage image = kit::svg("crosshair.svg").GetBitmap({side, side}).ConvertToImage();
    image.SetOption(wxIMAGE_OPTION_CUR_HOTSPOT_X, side / 2);
    image.SetOption(wxIMAGE_OPTION_CUR_HOTSPOT_Y, side / 2);
    return {image};
}

} // namespace target

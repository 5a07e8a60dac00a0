#include "ui/lettering.hpp"

namespace pacman {

kit::Stamp Lettering::text(const wxString& words, const wxRect& place, const kit::TextStyle& style) {
    return stamp(words, place, style.colour, style.size, [&](kit::Painter& painter, const kit::Box& box) {
        kit::TextStyle white = style;
        white.colour = *wxWHITE;
        painter.text(words, box, white);
    });
}

void Lettering::digits(kit::Scene& scene, const wxString& number, const wxRect& place, const kit::TextStyle& style) {
    const int pitch = wxRound(style.size * 0.68);
    const int spare = place.width - pitch * static_cast<int>(number.length());
    wxRect cell(place.x + spare * static_cast<int>(style.align) / 2 - pitch / 2, place.y, 2 * pitch, place.height);
    kit::TextStyle centred = style;
    centred.align = kit::Align::centre;
    for (const wxUniChar character : number) {
        scene.push_back(text(character, cell, centred));
        cell.x += pitch;
    }
}

kit::Stamp Lettering::panel(const wxRect& place, const wxColour& colour, int corner) {
    return stamp({}, place, colour, corner,
                 [&](kit::Painter& painter, const kit::Box& box) { painter.fill(box, *wxWHITE, corner); });
}

kit::Stamp Lettering::stamp(const wxString& words, const wxRect& place, const wxColour& colour, double size,
                            const std::function<void(kit::Painter&, const kit::Box&)>& paint) {
    const auto [entry, is_new] =
        made_.try_emplace({place.width, place.height, colour.GetRGBA(), size, words.ToStdWstring()});
    if (is_new)
        entry->second = kit::Pixmap::stencil(place.GetSize(), colour, paint);
    return kit::Stamp::at(entry->second, place.GetPosition());
}

} // namespace pacman

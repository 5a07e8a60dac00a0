#pragma once

#include "kit/ui/svg.hpp"

#include <wx/graphics.h>

#include <memory>
#include <string_view>

namespace kit {

using Point = wxPoint2DDouble;
using Box = wxRect2DDouble;

/// `box` with `margin` taken off each side.
inline Box inset(const Box& box, double margin) {
    return {box.m_x + margin, box.m_y + margin, box.m_width - 2 * margin, box.m_height - 2 * margin};
}

enum class Align { left, centre, right };

struct TextStyle {
    double size = 14; ///< About the most that it is drawn at.
    wxColour colour = *wxBLACK;
    bool bold = false;
    Align align = Align::centre;
    bool wrap = false;
    const char* face = ""; ///< Empty for the desktop's own.
};

/// Draws smooth shapes, text and pictures, in device-independent pixels. For the rest there is context().
class Painter {
public:
    /// Takes the context over. `scale` is its units to one of ours, `density` physical pixels to one of its units.
    Painter(wxGraphicsContext* context, double scale, double density);

    wxGraphicsContext& context() { return *context_; }

    void fill(const Box& box, const wxColour& colour, double corner = 0);
    void outline(const Box& box, const wxColour& colour, double width, double corner = 0);
    void disc(const Point& centre, double radius, const wxColour& colour);
    void ring(const Point& centre, double radius, const wxColour& colour, double width);
    void line(const Point& from, const Point& to, const wxColour& colour, double width = 1);

    /// Centred from top to bottom. It shrinks until it fits, and is never cut.
    void text(const wxString& text, const Box& box, const TextStyle& style);

    /// An SVG asset, sharp at any size.
    void picture(std::string_view asset_name, const Box& box);
    void picture(const wxBitmapBundle& picture, const Box& box);

private:
    void use_brush(const wxColour& colour);
    void use_pen(const wxColour& colour, double width);
    void use_font(const TextStyle& style, double size);
    double width_of(const wxString& text) const;
    std::vector<wxString> break_lines(const wxString& text, double width) const;

    std::unique_ptr<wxGraphicsContext> context_;
    double pixels_per_unit_;
};

} // namespace kit

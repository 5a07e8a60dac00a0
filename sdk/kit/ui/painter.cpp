#include "kit/ui/painter.hpp"

#include "kit/ui/toolkit.hpp"
#include "kit/ui/translation.hpp"

#include <wx/arrstr.h>
#include <wx/bitmap.h>
#include <wx/brush.h>
#include <wx/settings.h>

#include <algorithm>

namespace kit {
namespace {

double share_to_the_left(Align align) {
    if (align == Align::left)
        return 0;
    return align == Align::centre ? 0.5 : 1;
}

} // namespace

Painter::Painter(wxGraphicsContext* context, double scale, double density)
    : context_(context), pixels_per_unit_(scale * density) {
    context_->DisableOffset();
    context_->Scale(scale, scale);
}

void Painter::fill(const Box& box, const wxColour& colour, double corner) {
    use_brush(colour);
    context_->DrawRoundedRectangle(box.m_x, box.m_y, box.m_width, box.m_height, corner);
}

void Painter::outline(const Box& box, const wxColour& colour, double width, double corner) {
    use_pen(colour, width);
    const Box middle = inset(box, width / 2);
    context_->DrawRoundedRectangle(middle.m_x, middle.m_y, middle.m_width, middle.m_height,
                                   std::max(0.0, corner - width / 2));
}

void Painter::disc(const Point& centre, double radius, const wxColour& colour) {
    use_brush(colour);
    context_->DrawEllipse(centre.m_x - radius, centre.m_y - radius, 2 * radius, 2 * radius);
}

void Painter::ring(const Point& centre, double radius, const wxColour& colour, double width) {
    use_pen(colour, width);
    context_->DrawEllipse(centre.m_x - radius, centre.m_y - radius, 2 * radius, 2 * radius);
}

void Painter::line(const Point& from, const Point& to, const wxColour& colour, double width) {
    use_pen(colour, width);
    context_->StrokeLine(from.m_x, from.m_y, to.m_x, to.m_y);
}

void Painter::text(const wxString& text, const Box& box, const TextStyle& style) {
    constexpr double smallest = 3;
    std::vector<wxString> lines;
    double line_height = 0;
    for (double size = style.size; lines.empty() || size >= smallest; size *= 0.93) {
        use_font(style, size);
        lines = break_lines(text, style.wrap ? box.m_width : HUGE_VAL);
        line_height = size * 1.25;
        const bool narrow =
            std::ranges::all_of(lines, [&](const wxString& one) { return width_of(one) <= box.m_width; });
        if (narrow && line_height * static_cast<double>(lines.size()) <= box.m_height)
            break;
    }

    double middle = box.GetCentre().m_y - line_height * static_cast<double>(lines.size() - 1) / 2;
    for (const wxString& one : lines) {
        double width = 0;
        double height = 0;
        context_->GetTextExtent(one, &width, &height);
        context_->DrawText(one, box.m_x + (box.m_width - width) * share_to_the_left(style.align), middle - height / 2);
        middle += line_height;
    }
}

void Painter::picture(std::string_view asset_name, const Box& box) {
    picture(svg(asset_name), box);
}

void Painter::picture(const wxBitmapBundle& picture, const Box& box) {
    const wxSize pixels(wxRound(box.m_width * pixels_per_unit_), wxRound(box.m_height * pixels_per_unit_));
    if (picture.IsOk() && pixels.x > 0 && pixels.y > 0)
        context_->DrawBitmap(picture.GetBitmap(pixels), box.m_x, box.m_y, box.m_width, box.m_height);
}

void Painter::use_brush(const wxColour& colour) {
    context_->SetPen(wxNullGraphicsPen);
    context_->SetBrush(wxBrush(colour));
}

void Painter::use_pen(const wxColour& colour, double width) {
    context_->SetPen(context_->CreatePen(wxGraphicsPenInfo(colour, width)));
    context_->SetBrush(wxNullGraphicsBrush);
}

void Painter::use_font(const TextStyle& style, double size) {
    static const wxString desktop_face = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFaceName();
    static const double desktop_points = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFractionalPointSize();
    constexpr double dots_per_inch = 96;
    const double wanted = size * 72 / dots_per_inch / toolkit::text_scale();
    // The desktop's own size is loaded already, and on Linux each new one costs a search through every font installed.
    const double points = std::abs(wanted / desktop_points - 1) < 0.06 ? desktop_points : wanted;
    const wxString face = toolkit::usable_face(*style.face != '\0' ? to_wx(style.face) : desktop_face);
    const wxFont font(wxFontInfo(points).FaceName(face).Bold(style.bold));
    context_->SetFont(context_->GetRenderer()->CreateFontAtDPI(font, {dots_per_inch, dots_per_inch}, style.colour));
}

double Painter::width_of(const wxString& text) const {
    double width = 0;
    context_->GetTextExtent(text, &width, nullptr);
    return width;
}

std::vector<wxString> Painter::break_lines(const wxString& text, double width) const {
    std::vector<wxString> lines;
    for (const wxString& paragraph : wxSplit(text.empty() ? " " : text, '\n', '\0')) {
        if (std::isinf(width) || width_of(paragraph) <= width) {
            lines.push_back(paragraph);
            continue;
        }
        lines.emplace_back();
        for (const wxString& word : wxSplit(paragraph, ' ', '\0')) {
            if (lines.back().empty())
                lines.back() = word;
            else if (const wxString longer = lines.back() + ' ' + word; width_of(longer) <= width)
                lines.back() = longer;
            else
                lines.push_back(word);
        }
    }
    return lines;
}

} // namespace kit

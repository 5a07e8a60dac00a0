#include "ui/art.hpp"

#include <wx/brush.h>

#include <cmath>
#include <numbers>
#include <vector>

namespace millionaire {

kit::Look look() {
    return {.background = {14, 22, 68},
            .panel = {28, 44, 116},
            .text = colours::white,
            .muted = colours::mist,
            .accent = colours::gold,
            .on_accent = colours::night};
}

Finish Finish::plain() {
    return {{24, 40, 122}, {5, 8, 36}, {150, 178, 244}, colours::white, colours::gold};
}

Finish Finish::lit(double share) {
    return plain().blended({{58, 100, 226}, {20, 38, 132}, colours::white, colours::white, colours::gold}, share);
}

Finish Finish::dim() {
    return {{14, 21, 66}, {5, 8, 32}, {58, 74, 138}, {112, 126, 176}, {112, 126, 176}};
}

Finish Finish::bright(const wxColour& colour) {
    return {kit::blend(colour, *wxWHITE, 0.3), kit::blend(colour, *wxBLACK, 0.18), colours::white, colours::night,
            colours::night};
}

Finish Finish::blended(const Finish& other, double share) const {
    const auto mix = [&](wxColour Finish::*part) { return kit::blend(this->*part, other.*part, share); };
    return {mix(&Finish::top), mix(&Finish::bottom), mix(&Finish::edge), mix(&Finish::ink), mix(&Finish::letter)};
}

void paint_lozenge(Painter& painter, const Box& box, const Finish& finish) {
    const double tip = std::min(box.m_height * 0.62, 52.0);
    const double middle = box.GetCentre().m_y;
    const double left = box.GetLeft();
    const double right = box.GetRight();
    const double top = box.GetTop();
    const double bottom = box.GetBottom();
    wxGraphicsContext& context = painter.context();
    wxGraphicsPath path = context.CreatePath();
    path.MoveToPoint(left, middle);
    path.AddCurveToPoint(left + tip * 0.45, middle - tip * 0.3, left + tip * 0.5, top, left + tip, top);
    path.AddLineToPoint(right - tip, top);
    path.AddCurveToPoint(right - tip * 0.5, top, right - tip * 0.45, middle - tip * 0.3, right, middle);
    path.AddCurveToPoint(right - tip * 0.45, middle + tip * 0.3, right - tip * 0.5, bottom, right - tip, bottom);
    path.AddLineToPoint(left + tip, bottom);
    path.AddCurveToPoint(left + tip * 0.5, bottom, left + tip * 0.45, middle + tip * 0.3, left, middle);
    path.CloseSubpath();
    context.SetBrush(context.CreateLinearGradientBrush(0, top - 2, 0, bottom + 2, finish.top, finish.bottom));
    context.SetPen(context.CreatePen(wxGraphicsPenInfo(finish.edge, 2)));
    context.DrawPath(path);
}

Box paint_wired_lozenge(Painter& painter, const Box& box, const Finish& finish, double left_wire, double right_wire) {
    const double middle = box.GetCentre().m_y;
    painter.line({box.GetLeft(), middle}, {box.GetRight(), middle}, colours::steel, 2);
    Box body = box;
    body.Inset(left_wire, 2, right_wire, 2);
    paint_lozenge(painter, body, finish);
    const double margin = std::min(body.m_height * 0.55, 46.0);
    body.Inset(margin, 3);
    return body;
}

void paint_glass(Painter& painter, const Box& box) {
    painter.fill(box, kit::faded(colours::night, 0.74), 16);
    painter.outline(box, kit::faded(colours::steel, 0.6), 1.5, 16);
}

void paint_polygon(Painter& painter, std::initializer_list<Point> corners, const wxColour& colour) {
    wxGraphicsContext& context = painter.context();
    wxGraphicsPath path = context.CreatePath();
    path.MoveToPoint(*std::rbegin(corners));
    for (const Point& corner : corners)
        path.AddLineToPoint(corner);
    context.SetBrush(wxBrush(colour));
    context.FillPath(path);
}

void paint_arc(Painter& painter, const Point& centre, double radius, double from, double to, const wxColour& colour,
               double width) {
    if (to <= from)
        return;
    // Short lines, since the toolkits' own arcs differ in where they start and how round they are.
    const int steps = 4 + static_cast<int>((to - from) * 72);
    std::vector<Point> points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(on_circle(centre, radius, std::lerp(from, to, static_cast<double>(step) / steps)));
    painter.context().SetPen(painter.context().CreatePen(wxGraphicsPenInfo(colour, width)));
    painter.context().StrokeLines(points.size(), points.data());
}

Point on_circle(const Point& centre, double radius, double turns) {
    const double angle = turns * 2 * std::numbers::pi;
    return centre + Point(radius * std::sin(angle), -radius * std::cos(angle));
}

void paint_gem(Painter& painter, const Point& centre, double size) {
    const auto at = [&](double x, double y) { return centre + Point(x * size / 48, y * size / 48); };
    const Point foot = at(0, 22);
    paint_polygon(painter, {at(-13, -18), at(13, -18), at(24, -5), foot, at(-24, -5)}, {233, 161, 31});
    paint_polygon(painter, {at(-13, -18), at(-10, -5), at(-24, -5)}, {255, 218, 120});
    paint_polygon(painter, {at(13, -18), at(10, -5), at(24, -5)}, {255, 201, 77});
    paint_polygon(painter, {at(-10, -5), at(10, -5), foot}, {255, 201, 77});
    paint_polygon(painter, {at(0, -18), at(10, -5), at(-10, -5)}, {255, 241, 184});
    paint_polygon(painter, {at(10, -5), at(24, -5), foot}, {185, 114, 14});
}

} // namespace millionaire

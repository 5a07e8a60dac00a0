#include "ui/charts.hpp"

#include "ui/art.hpp"

#include "kit/ui/translation.hpp"

#include <algorithm>
#include <cmath>

namespace target {
namespace {

/// Draws a titled card, and gives the room inside it.
kit::Box paint_card(kit::Painter& painter, const kit::Box& box, const kit::Look& look, const wxString& title) {
    painter.fill(box, look.panel, 10);
    painter.outline(box, kit::blend(look.panel, look.text, 0.15), 1, 10);
    painter.text(title, {14, 8, box.m_width - 28, 22},
                 {.size = 13, .colour = look.muted, .bold = true, .align = kit::Align::left});
    return {14, 36, box.m_width - 28, box.m_height - 48};
}

} // namespace

void paint_plot(kit::Painter& painter, const kit::Box& box, const kit::Look& look, const Result& result) {
    const kit::Box room = paint_card(painter, box, look, kit::tr("Where the shots fell"));
    constexpr double mark = 7.5;
    const double radius = std::min(room.m_width, room.m_height) / 2 - 2.4 * mark;
    const kit::Point centre = room.GetCentre();
    paint_rings(painter, centre, radius);

    int number = 0;
    for (const Shot& shot : result.shots) {
        const double reach = shot.hit() ? radius : (radius + 1.4 * mark) / std::hypot(shot.x, shot.y);
        const kit::Point spot = centre + kit::Point(shot.x * reach, shot.y * reach);
        if (shot.hit())
            paint_hole(painter, spot, mark);
        else
            painter.ring(spot, mark, look.muted, 1.5);
        painter.text(kit::to_wx(std::to_string(++number)), {spot.m_x - mark, spot.m_y - mark, 2 * mark, 2 * mark},
                     {.size = 9.5, .colour = shot.hit() ? *wxWHITE : look.muted, .bold = true});
    }
}

void paint_progress(kit::Painter& painter, const kit::Box& box, const kit::Look& look, const Preset& preset,
                    const Record& record) {
    const kit::Box room = paint_card(painter, box, look, kit::tr("Progress over the latest rounds"));
    if (record.totals.empty()) {
        return painter.text(kit::tr("Finish a round, and your progress shows here."), room,
                            {.colour = look.muted, .wrap = true});
    }

    const kit::Box plot(room.m_x + 32, room.m_y + 6, room.m_width - 38, room.m_height - 12);
    const int most = preset.shots * top_score;
    const auto height_of = [&](int total) { return plot.GetBottom() - plot.m_height * total / most; };
    for (const int total : {0, most / 2, most}) {
        const double y = height_of(total);
        painter.line({plot.m_x, y}, {plot.GetRight(), y}, kit::blend(look.panel, look.text, 0.15));
        painter.text(kit::to_wx(std::to_string(total / 100)), {room.m_x, y - 8, 26, 16},
                     {.size = 11, .colour = look.muted, .align = kit::Align::right});
    }

    const double step = plot.m_width / static_cast<double>(std::max<std::size_t>(record.totals.size(), 10));
    double x = plot.m_x;
    for (const int& total : record.totals) {
        const bool latest = &total == &record.totals.back();
        const double top = std::min(height_of(total), plot.GetBottom() - 2);
        painter.fill({x + step * 0.15, top, step * 0.7, plot.GetBottom() - top},
                     kit::blend(look.accent, look.panel, latest ? 0 : 0.55), std::min(3.0, plot.GetBottom() - top) / 2);
        x += step;
    }
    const double best = height_of(record.best_total.value_or(0));
    painter.line({plot.m_x, best}, {plot.GetRight(), best}, wxColour(0xE0, 0xA1, 0x00), 1.5);
    painter.text(
        kit::tr("— your best"), {box.m_width - 164, 8, 150, 22},
        {.size = 12, .colour = kit::blend(wxColour(0xE0, 0xA1, 0x00), look.text, 0.3), .align = kit::Align::right});
}

} // namespace target

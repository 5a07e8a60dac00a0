#include "ui/faces.hpp"

#include "kit/base/random.hpp"

#include <array>
#include <cmath>

namespace millionaire {
namespace {

void paint_confetti(Painter& painter, const Box& box, double fallen) {
    const std::array inks{colours::gold, colours::white, colours::sky, colours::gold, colours::red, colours::green};
    kit::Random random(1);
    const auto any_share = [&random] { return random.between(0, 1000) / 1000.0; };
    for (std::size_t piece = 0; piece < 220; ++piece) {
        const double x = any_share();
        const double y = (fallen - 0.65 * any_share()) / 0.35;
        const double spin = y * 9 + 6 * any_share();
        if (y <= 0 || y >= 1)
            continue;
        const Point at(box.m_x + x * box.m_width + 8 * std::sin(spin), box.m_y + y * box.m_height);
        const Point along(6 * std::cos(spin), 6 * std::sin(spin));
        const Point across(3 * std::sin(spin * 1.7), 3);
        paint_polygon(painter, {at - along - across, at + along - across, at + along + across, at - along + across},
                      kit::faded(inks[piece % inks.size()], std::min({1.0, 8 * y, 5 * (1 - y)})));
    }
}

} // namespace

void TextFace::paint(Painter& painter, const Box& box) const {
    painter.text(text, box, {.size = size, .colour = colour, .bold = bold, .align = align, .wrap = true});
}

void HintFace::paint(Painter& painter, const Box& box) const {
    painter.fill(box, colours::night, box.m_height / 2);
    painter.outline(box, Finish::dim().edge, 1.5, box.m_height / 2);
    painter.text(text, {20, 2, box.m_width - 40, box.m_height - 4}, {.size = 20, .colour = colours::white});
}

void NoteFace::paint(Painter& painter, const Box& box) const {
    paint_glass(painter, box);
    painter.text(headline, {20, 14, box.m_width - 40, 60},
                 {.size = 22, .colour = colours::sky, .bold = true, .wrap = true});
    painter.text(text, {20, 76, box.m_width - 40, box.m_height - 96},
                 {.size = 19, .colour = colours::white, .wrap = true});
}

void TitleFace::paint(Painter& painter, const Box& box) const {
    const Point centre(box.GetCentre().m_x, 128);
    constexpr int rays = 24;
    for (int ray = 0; ray < rays; ++ray) {
        const auto at = [&](double aside, double radius) { return on_circle(centre, radius, (ray + aside) / rays); };
        paint_polygon(painter, {at(-0.16, 92), at(0, ray % 2 == 0 ? 126 : 110), at(0.16, 92)}, colours::gold);
    }
    painter.disc(centre, 86, colours::night);
    painter.ring(centre, 86, colours::gold, 3);
    paint_gem(painter, centre + Point(0, 4), 122);

    Finish finish = Finish::plain();
    finish.edge = colours::gold;
    const Box room = paint_wired_lozenge(painter, {0, box.m_height - 106, box.m_width, 104}, finish, 2, 2);
    painter.text(name, room, {.size = 62, .colour = colours::gold, .bold = true});
}

void QuestionFace::paint(Painter& painter, const Box& box) const {
    const Box room = paint_wired_lozenge(painter, box, Finish::plain(), 22, 22);
    painter.text(text, room, {.size = 26, .colour = colours::white, .wrap = true});
}

void BannerFace::paint(Painter& painter, const Box& box) const {
    paint_glass(painter, box);
    if (confetti)
        paint_confetti(painter, box, *confetti);
    const auto band = [&](double top, double height) { return Box(28, top, box.m_width - 56, height); };
    painter.text(headline, band(12, 38), {.size = 26, .colour = colour, .bold = true});
    painter.text(prize, band(48, 76), {.size = 56, .colour = colours::gold, .bold = true});
    painter.line({box.m_width * 0.3, 130}, {box.m_width * 0.7, 130}, kit::faded(colours::steel, 0.6), 1.5);
    painter.text(solution, band(136, 34), {.size = 20, .colour = colours::white, .bold = true, .wrap = true});
    painter.text(detail, band(170, box.m_height - 180), {.size = 18, .colour = colours::mist, .wrap = true});
}

wxString BannerFace::spoken() const {
    return headline + '\n' + prize + '\n' + solution + '\n' + detail;
}

} // namespace millionaire

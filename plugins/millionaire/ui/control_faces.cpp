#include "ui/control_faces.hpp"

#include "ui/words.hpp"

#include <cmath>

namespace millionaire {
namespace {

Finish finish_of(const AnswerFace& face, double lit) {
    if (face.mark == AnswerFace::Mark::none)
        return Finish::dim().blended(Finish::lit(lit), face.opacity);
    const std::array by_mark{colours::gold, colours::green, colours::red};
    return Finish::bright(kit::blend(by_mark[static_cast<std::size_t>(face.mark) - 1], *wxWHITE, face.flash));
}

void paint_lifeline_symbol(Painter& painter, Lifeline lifeline, const Point& centre, const Finish& finish) {
    const auto around = [&](double x, double y, double width, double height) {
        return Box(centre.m_x + x - width / 2, centre.m_y + y - height / 2, width, height);
    };
    if (lifeline == Lifeline::fifty_fifty) {
        painter.text("50:50", around(0, 0, 80, 34), {.size = 22, .colour = finish.ink, .bold = true});
    } else if (lifeline == Lifeline::phone) {
        painter.outline(around(0, 0, 21, 35), finish.ink, 2.5, 5);
        painter.disc(centre + Point(0, 11), 2, finish.ink);
        for (const double radius : {18.0, 25.0}) {
            paint_arc(painter, centre, radius, 0.18, 0.32, finish.ink, 2.2);
            paint_arc(painter, centre, radius, 0.68, 0.82, finish.ink, 2.2);
        }
    } else {
        for (const Point& seat : {Point(-20, 2), Point(0, -2), Point(20, 2)}) {
            painter.disc(centre + seat + Point(0, -8), 5.5, finish.ink);
            painter.fill(around(seat.m_x, seat.m_y + 7, 17, 15), finish.ink, 6);
        }
    }
}

} // namespace

void ButtonFace::paint(Painter& painter, const Box& box, double lit) const {
    if (text.empty())
        return;
    Finish finish = Finish::lit(lit);
    if (golden)
        finish = Finish::bright(kit::blend(colours::gold, *wxWHITE, 0.4 * lit));
    if (!live)
        finish = Finish::dim();
    Box room = kit::inset(box, 2);
    paint_lozenge(painter, room, finish);
    room.Inset(room.m_height / 2, 2);
    // Rounded, or buttons that are a pixel apart in height would each load a font.
    painter.text(text, room, {.size = std::round(box.m_height * 0.39), .colour = finish.ink, .bold = true});
}

void AnswerFace::paint(Painter& painter, const Box& box, double lit) const {
    const Finish finish = finish_of(*this, lit);
    const bool on_the_left = answer % 2 == 0;
    Box room = paint_wired_lozenge(painter, box, finish, on_the_left ? 22 : 8, on_the_left ? 8 : 22);
    if (text.empty() || opacity <= 0)
        return;
    painter.text(letter_text(answer) + ':', {room.m_x, room.m_y, 36, room.m_height},
                 {.size = 22, .colour = kit::faded(finish.letter, opacity), .bold = true, .align = kit::Align::left});
    room.Inset(38, 0, place > 0 ? 36 : 0, 0);
    painter.text(text, room,
                 {.size = 22, .colour = kit::faded(finish.ink, opacity), .align = kit::Align::left, .wrap = true});
    if (place > 0) {
        const Point badge(room.GetRight() + 22, room.GetCentre().m_y);
        painter.disc(badge, 17, colours::night);
        painter.text(number_text(place), {badge.m_x - 15, badge.m_y - 15, 30, 30},
                     {.size = 20, .colour = colours::white, .bold = true});
    }
}

wxString AnswerFace::spoken() const {
    if (text.empty())
        return {};
    const wxString said = letter_text(answer) + ": " + text;
    if (place > 0)
        return tr("{0} (place {1})", said, place);
    if (mark == Mark::none)
        return said;
    if (mark == Mark::chosen)
        return tr("{0} (chosen)", said);
    return mark == Mark::right ? tr("{0} (right)", said) : tr("{0} (wrong)", said);
}

void LifelineFace::paint(Painter& painter, const Box& box, double lit) const {
    Finish finish = Finish::lit(lit);
    if (!live)
        finish = playing ? Finish::bright(colours::gold) : Finish::dim();
    const Box body(4, 2, box.m_width - 8, 52);
    const Point centre = body.GetCentre();
    paint_lozenge(painter, body, finish);
    paint_lifeline_symbol(painter, lifeline, centre, finish);
    if (used && !playing) {
        for (const Point& arm : {Point(26, 19), Point(26, -19)})
            painter.line(centre - arm, centre + arm, colours::red, 4);
    }
    painter.text(caption, {0, 57, box.m_width, box.m_height - 57},
                 {.size = 15, .colour = live ? colours::white : colours::mist});
}

wxString LifelineFace::spoken() const {
    return used ? tr("{0}, used", caption) : caption;
}

} // namespace millionaire

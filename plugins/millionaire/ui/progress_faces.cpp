#include "ui/progress_faces.hpp"

#include "ui/words.hpp"

namespace millionaire {
namespace {

std::int64_t whole_seconds(Millis left) {
    return std::chrono::ceil<std::chrono::seconds>(left).count();
}

wxString multiplier_text(int hundredths) {
    return kit::to_wx("×") + kit::decimal(hundredths, 2);
}

wxColour clock_colour(const ClockFace& clock) {
    if (!clock.running)
        return colours::steel;
    if (whole_seconds(clock.left) <= 5)
        return colours::red;
    return clock.left * 2 <= clock.allowed ? colours::gold : colours::sky;
}

void paint_rung(Painter& painter, const Box& row, const LadderFace& face, std::size_t number) {
    const Rung& rung = face.ladder.rungs[number - face.below - 1];
    const bool landmark = rung.guaranteed || number == face.below + face.ladder.rungs.size() + face.above;
    wxColour ink = landmark ? colours::white : colours::gold;
    if (number == face.lit) {
        paint_lozenge(painter, kit::inset(row, 3), Finish::bright(colours::gold));
        ink = colours::night;
    } else if (landmark) {
        paint_lozenge(painter, kit::inset(row, 4), Finish::plain().blended(Finish::dim(), 0.5));
    }
    const kit::TextStyle style{
        .size = 21, .colour = ink, .bold = landmark || number == face.lit, .align = kit::Align::right};
    painter.text(number_text(static_cast<int>(number)), {row.m_x + 18, row.m_y, 32, row.m_height}, style);
    painter.text(money_text(rung.money, face.ladder.currency), {row.m_x + 74, row.m_y, row.m_width - 98, row.m_height},
                 style);
    if (number <= face.right_answers) {
        const Point at(row.m_x + 63, row.GetCentre().m_y);
        paint_polygon(painter, {at + Point(-6, 0), at + Point(0, -6), at + Point(6, 0), at + Point(0, 6)}, ink);
    }
}

} // namespace

void ClockFace::paint(Painter& painter, const Box& box) const {
    const Point centre(box.GetCentre().m_x, 98);
    const double share = static_cast<double>(left.count()) / static_cast<double>(allowed.count());
    const auto band = [&](double top, double height) { return Box(centre.m_x - 62, top, 124, height); };
    painter.disc(centre, 94, kit::faded(colours::night, 0.86));
    painter.ring(centre, 94, colours::steel, 2);
    painter.text('+' + points_text(points), {0, 198, box.m_width, 30}, {.size = 19, .colour = colours::white});
    if (!timed)
        return paint_gem(painter, centre + Point(0, 4), 122);
    painter.ring(centre, 80, kit::faded(colours::steel, 0.22), 12);
    paint_arc(painter, centre, 80, 1 - share, 1, clock_colour(*this), 12);
    painter.text(number_text(whole_seconds(left)), band(44, 76),
                 {.size = 58, .colour = running ? colours::white : colours::mist, .bold = true});
    painter.text(multiplier_text(multiplier), band(116, 32), {.size = 23, .colour = colours::gold, .bold = true});
}

wxString ClockFace::spoken() const {
    if (!timed)
        return tr("No clock");
    return tr("{0} s left, multiplier {1}", whole_seconds(left), multiplier_text(multiplier));
}

void LadderFace::paint(Painter& painter, const Box& box) const {
    paint_glass(painter, box);
    const double foot = box.m_height - 96;
    const double pitch =
        std::min(56.0, (foot - 22) / static_cast<double>(std::max<std::size_t>(ladder.rungs.size(), 1)));
    for (std::size_t number = 1; number <= ladder.rungs.size(); ++number)
        paint_rung(painter, {6, foot - 10 - pitch * static_cast<double>(number), box.m_width - 12, pitch}, *this,
                   below + number);
    painter.line({20, foot}, {box.m_width - 20, foot}, kit::faded(colours::steel, 0.6), 1.5);
    painter.text(points_text(points), {16, foot + 12, box.m_width - 32, 40},
                 {.size = 26, .colour = colours::white, .bold = true});
    painter.text(footing, {16, foot + 52, box.m_width - 32, 28}, {.size = 17, .colour = colours::mist});
}

wxString LadderFace::spoken() const {
    return standing + ", " + points_text(points);
}

} // namespace millionaire

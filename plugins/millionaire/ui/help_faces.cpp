#include "ui/help_faces.hpp"

#include "ui/words.hpp"

#include <algorithm>
#include <cmath>

namespace millionaire {
namespace {

void paint_friend(Painter& painter, const Point& centre, double mouth_open) {
    painter.disc(centre, 27, colours::sky);
    for (const double side : {-1.0, 1.0})
        painter.disc(centre + Point(9 * side - 2, -6), 3, colours::night);
    if (mouth_open > 0.2)
        painter.fill({centre.m_x - 9, centre.m_y + 7, 14, 4 + 8 * mouth_open}, colours::night, 2 + 3 * mouth_open);
    else
        paint_arc(painter, centre + Point(-2, 2), 12, 0.38, 0.62, colours::night, 2.5);
    painter.fill({centre.m_x + 20, centre.m_y - 13, 13, 31}, colours::white, 4);
}

} // namespace

void FriendFace::paint(Painter& painter, const Box& box) const {
    // First the phone rings, and at the end there is a moment to take the advice in.
    const double said = std::clamp((played - 0.2) / 0.6, 0.0, 1.0);
    const Point head(48, 42);
    paint_glass(painter, box);
    paint_friend(painter, head, said > 0 && said < 1 ? std::abs(std::sin(played * 60)) : 0);
    painter.text(said > 0 ? tr("Your friend") : tr("Ringing…"), {104, 22, box.m_width - 116, 40},
                 {.size = 20, .colour = colours::gold, .bold = true, .align = kit::Align::left});
    if (said <= 0) {
        for (int wave = 0; wave < static_cast<int>(played * 40) % 4; ++wave)
            paint_arc(painter, head + Point(24, 2), 15 + 6 * wave, 0.17, 0.33, colours::white, 2);
        return;
    }
    const Box bubble(14, 86, box.m_width - 28, box.m_height - 100);
    paint_polygon(painter, {{46, 73}, {60, 87}, {38, 87}}, colours::white);
    painter.fill(bubble, colours::white, 12);
    const auto letters = static_cast<std::size_t>(said * static_cast<double>(words.length()));
    painter.text(words.substr(0, words.find(' ', letters)), kit::inset(bubble, 12),
                 {.size = 19, .colour = colours::night, .align = kit::Align::left, .wrap = true});
}

wxString FriendFace::spoken() const {
    return tr("Your friend says: {0}", words);
}

void AudienceFace::paint(Painter& painter, const Box& box) const {
    paint_glass(painter, box);
    const double unsettled = std::pow(1 - std::min(1.0, played / 0.8), 2);
    const double base = box.m_height - 38;
    const double tallest = base - 36;
    const double pitch = (box.m_width - 36) / static_cast<double>(std::max<std::size_t>(answers, 1));
    for (int line = 0; line <= 4; ++line) {
        const double y = base - tallest * line / 4;
        painter.line({18, y}, {box.m_width - 18, y}, kit::faded(colours::steel, line == 0 ? 0.9 : 0.22));
    }
    for (std::size_t answer = 0; answer < answers; ++answer) {
        const auto column = static_cast<double>(answer);
        // The bars waver while the votes come in.
        const double waver = votes[answer] == 0 ? 0 : 30 * (1 + std::sin(played * 22 + column * 2));
        const double share = (1 - unsettled) * std::lerp(votes[answer], waver, unsettled);
        const double left = 18 + pitch * column;
        const double height = tallest * share / 100;
        const bool leads = unsettled <= 0 && votes[answer] == std::ranges::max(votes);
        painter.fill({left + pitch * 0.18, base - height, pitch * 0.64, height}, leads ? colours::gold : colours::sky);
        painter.text(number_text(std::lround(share)) + '%', {left, base - height - 27, pitch, 26},
                     {.size = 18, .colour = colours::white, .bold = true});
        painter.text(letter_text(answer), {left, base + 3, pitch, 30},
                     {.size = 21, .colour = colours::gold, .bold = true});
    }
}

wxString AudienceFace::spoken() const {
    wxString shares;
    for (std::size_t answer = 0; answer < answers; ++answer)
        shares += (answer == 0 ? "" : ", ") + letter_text(answer) + ' ' + number_text(votes[answer]) + '%';
    return tr("The audience votes: {0}", shares);
}

} // namespace millionaire

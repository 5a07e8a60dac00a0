#include "ui/hud.hpp"

#include "ui/theme.hpp"
#include "ui/words.hpp"

#include "kit/ui/translation.hpp"

namespace pacman {
namespace {

constexpr int layout_width = 800;
constexpr int top_bar = 64;
constexpr int bottom_bar = 80;

/// Where the columns of score, best, time, level and lives begin.
constexpr std::array columns{32, 208, 384, 526, 630};

int slot_left(Upgrade upgrade) {
    return 18 + 128 * static_cast<int>(upgrade);
}

} // namespace

Hud::Hud(const wxSize& window, double scale, const wxString& keys)
    : window_(window), unit_(std::min(1.0 * window.x / layout_width, std::max(window.y / 900.0, 0.88 * scale))),
      look_(look()), icons_(pixels(36)) {
    draw_fixtures(keys);
}

wxRect Hud::place(int x, int y, int width, int height) const {
    return {(window_.x - pixels(layout_width)) / 2 + pixels(x), pixels(y) + (y < 0 ? window_.y : 0), pixels(width),
            pixels(height)};
}

wxRect Hud::slot_of(Upgrade upgrade) const {
    return place(slot_left(upgrade), -bottom_bar, 124, 46);
}

wxRect Hud::bar_of(Upgrade upgrade) const {
    return place(slot_left(upgrade) + 41, 30 - bottom_bar, 40, 6);
}

wxRect Hud::board_area() const {
    return {pixels(8), pixels(top_bar + 4), window_.x - pixels(16), window_.y - pixels(top_bar + bottom_bar + 8)};
}

void Hud::draw_fixtures(const wxString& keys) {
    using kit::tr;
    const std::array captions{tr("Score"), tr("Best"), tr("Time"), tr("Level"), tr("Lives")};
    const kit::TextStyle small{.size = 13 * unit_, .colour = look_.muted, .align = kit::Align::left};
    for (std::size_t index = 0; index < captions.size(); ++index)
        fixtures_.push_back(lettering_.text(captions[index], place(columns[index], 8, 100, 18), small));

    for (const UpgradeKind& kind : upgrade_kinds) {
        const int left = slot_left(kind.upgrade);
        fixtures_.push_back(lettering_.panel(slot_of(kind.upgrade), look_.panel, pixels(10)));
        fixtures_.push_back({bar_of(kind.upgrade), nullptr, kit::pixel_of(look_.background)});
        fixtures_.push_back(kit::Stamp::at(icons_.frame(sheets::upgrades, static_cast<int>(kind.upgrade)),
                                           place(left + 3, 5 - bottom_bar, 0, 0).GetPosition()));
        fixtures_.push_back(
            lettering_.text(upgrade_name(kind.upgrade), place(left + 41, 5 - bottom_bar, 80, 19), small));
    }
    fixtures_.push_back(lettering_.text(keys, place(18, -28, 764, 22), {.size = 13 * unit_, .colour = look_.muted}));
}

void Hud::draw(kit::Scene& scene, const State& state, std::int64_t best_score) {
    scene.insert(scene.end(), fixtures_.begin(), fixtures_.end());
    draw_figures(scene, state, best_score);
    for (const UpgradeKind& kind : upgrade_kinds) {
        if (state.has(kind.upgrade))
            draw_upgrade(scene, kind.upgrade, state.upgrade_ticks[slot(kind.upgrade)]);
    }
}

void Hud::draw_figures(kit::Scene& scene, const State& state, std::int64_t best_score) {
    const auto figure = [&](int left, const wxString& number, const wxColour& colour) {
        lettering_.digits(scene, number, place(left, 26, 0, 34),
                          {.size = 25 * unit_, .colour = colour, .bold = true, .align = kit::Align::left});
    };
    figure(columns[0], std::to_wstring(state.score), look_.accent);
    figure(columns[1], std::to_wstring(std::max(best_score, state.score)), look_.text);
    figure(columns[2], time_text(state.play_ticks), look_.text);
    figure(columns[3], std::to_wstring(state.level), look_.text);

    const bool has_room = state.lives <= 4;
    for (int life = 0; life < (has_room ? state.lives : 1); ++life)
        scene.push_back(
            kit::Stamp::at(icons_.frame(sheets::hero, 2), place(columns[4] + 37 * life, 25, 0, 0).GetPosition()));
    if (!has_room)
        figure(columns[4] + 40, kit::to_wx("×" + std::to_string(state.lives)), look_.text);
}

void Hud::draw_upgrade(kit::Scene& scene, Upgrade upgrade, int ticks) {
    const wxColour colour = upgrade_colour(upgrade);
    const int left = slot_left(upgrade) + 41;
    scene.push_back(lettering_.panel(slot_of(upgrade), kit::faded(colour, 0.2), pixels(10)));
    wxRect bar = bar_of(upgrade);
    bar.width = std::min(bar.width, 1 + bar.width * ticks / std::max(1, upgrade_kinds[slot(upgrade)].ticks));
    scene.push_back({bar, nullptr, kit::pixel_of(colour)});
    scene.push_back(lettering_.text(kit::tr("{0} s", seconds_left(ticks)), place(left + 45, 23 - bottom_bar, 33, 19),
                                    {.size = 14 * unit_, .colour = colour, .bold = true, .align = kit::Align::right}));
}

void Hud::draw_notice(kit::Scene& scene, const State& state, const Notice& notice, const wxRect& board) {
    const bool player_is_low = state.player.tile(state.maze).y >= state.maze.size.y / 2;
    wxRect card = wxRect(0, 0, pixels(400), pixels(88)).CentreIn(board);
    card.y += (player_is_low ? -1 : 1) * board.height * 2 / 7;
    scene.push_back(lettering_.panel(wxRect(card).Inflate(pixels(2)), look_.accent, pixels(18)));
    scene.push_back(lettering_.panel(card, look_.panel, pixels(16)));
    card.Deflate(pixels(12), pixels(8));
    scene.push_back(lettering_.text(notice.heading, {card.x, card.y, card.width, pixels(42)},
                                    {.size = 25 * unit_, .colour = look_.accent, .bold = true}));
    scene.push_back(lettering_.text(notice.advice, {card.x, card.y + pixels(42), card.width, pixels(26)},
                                    {.size = 16 * unit_, .colour = look_.text}));
}

} // namespace pacman

#pragma once

#include "ui/lettering.hpp"
#include "ui/sprites.hpp"

#include "kit/ui/look.hpp"

namespace pacman {

/// A card over the maze, such as "Paused".
struct Notice {
    wxString heading;
    wxString advice;
};

/// The figures above the maze, and the upgrades and keys below it.
class Hud {
public:
    /// `scale` is pixels to a device-independent one.
    Hud(const wxSize& window, double scale, const wxString& keys);

    /// What is left for the maze.
    wxRect board_area() const;

    void draw(kit::Scene& scene, const State& state, std::int64_t best_score);

    /// In the half of the board where the player isn't.
    void draw_notice(kit::Scene& scene, const State& state, const Notice& notice, const wxRect& board);

private:
    /// The layout is 800 units wide. A negative y counts from the bottom.
    wxRect place(int x, int y, int width, int height) const;
    wxRect slot_of(Upgrade upgrade) const;
    wxRect bar_of(Upgrade upgrade) const;
    int pixels(int units) const { return wxRound(units * unit_); }
    void draw_fixtures(const wxString& keys);
    void draw_figures(kit::Scene& scene, const State& state, std::int64_t best_score);
    void draw_upgrade(kit::Scene& scene, Upgrade upgrade, int ticks);

    wxSize window_;
    double unit_;
    kit::Look look_;
    Sprites icons_;
    Lettering lettering_;
    kit::Scene fixtures_; ///< What never changes.
};

} // namespace pacman

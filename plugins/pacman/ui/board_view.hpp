#pragma once

#include "ui/lettering.hpp"
#include "ui/sprites.hpp"
#include "ui/walls.hpp"

namespace pacman {

/// Draws the maze and all that is in it, as large as fits an area with a whole number of pixels to a tile.
class BoardView {
public:
    BoardView(const wxRect& area, Vec board);

    void draw(kit::Scene& scene, const State& state);

    wxRect bounds() const { return bounds_; }

private:
    wxPoint point_of(Vec place) const;
    void draw_walls(kit::Scene& scene, const State& state);
    void draw_food(kit::Scene& scene, const State& state);
    void draw_player(kit::Scene& scene, const State& state);
    void draw_ghost(kit::Scene& scene, const State& state, Hunter hunter);
    void draw_flourish(kit::Scene& scene, const State& state, const Flourish& flourish);
    void draw_sprite(kit::Scene& scene, const kit::Pixmap& sprite, Vec place) const;

    int tile_;
    wxRect bounds_;
    Sprites sprites_;
    Lettering lettering_;
    std::map<std::uint32_t, WallPieces> walls_; ///< By colour.

    // The walls' stamps are worked out once for a maze and a colour.
    kit::Scene wall_stamps_;
    std::tuple<std::uint64_t, int, bool> wall_stamps_for_;
};

} // namespace pacman

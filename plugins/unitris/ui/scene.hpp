#pragma once

#include "rules/round.hpp"
#include "ui/art.hpp"

#include <functional>

namespace unitris {

struct Tile {
    enum class Form { solid, shadow, burst };

    Block block = Block::none;
    Form form = Form::solid;
    double progress = 0; ///< Of a burst.
    bool operator==(const Tile&) const = default;
};

/// A figure with its caption, written on the back of the well.
struct Gauge {
    wxString figure;
    wxString caption;
    bool operator==(const Gauge&) const = default;
};

/// All that the well shows of a game, as plain values, so that comparing two tells what to repaint.
struct Scene {
    std::array<Tile, cell_count> tiles;
    Gauge main{};   ///< The time, or the score and level.
    Gauge aside{};  ///< The time to beat, or the caption of the next block.
    Gauge banner{}; ///< What a clear earned, or a new level.
    Block next = Block::none;
};

Scene scene_of(const Round& round, const std::optional<Result>& best);

/// The parts of a well of this size that differ between two scenes.
std::vector<kit::Box> changes(const Scene& before, const Scene& after, const kit::Box& well);

kit::Box box_of(Cell cell, const kit::Box& well);

/// Leaves out whatever lies in a box that isn't `exposed`.
void paint_scene(kit::Painter& painter, const kit::Box& well, const Scene& scene, const Theme& theme,
                 const std::function<bool(const kit::Box&)>& exposed);

} // namespace unitris

#pragma once

#include "rules/state.hpp"

#include "kit/ui/pixmap.hpp"

#include <map>

namespace pacman {

/// An SVG asset that holds square frames side by side.
struct Sheet {
    std::string_view file;
    int frames = 1;
};

namespace sheets {
inline constexpr Sheet hero{"hero.svg", 4};
inline constexpr Sheet dying{"hero-dying.svg", 10};
inline constexpr std::array<Sheet, hunters.size()> ghosts{
    {{"ghost-chaser.svg", 4}, {"ghost-ambusher.svg", 4}, {"ghost-flanker.svg", 4}, {"ghost-wanderer.svg", 4}}};
inline constexpr Sheet frightened{"ghost-frightened.svg", 4};
inline constexpr Sheet warning{"ghost-warning.svg", 4};
inline constexpr Sheet eyes{"eyes.svg", directions.size()};
inline constexpr Sheet upgrades{"upgrades.svg", upgrade_kinds.size()};
inline constexpr Sheet energizer{"energizer.svg", 4};
inline constexpr Sheet dot{"dot.svg"};
inline constexpr Sheet bubble{"bubble.svg"};
inline constexpr Sheet ice{"ice.svg"};
} // namespace sheets

/// The sheets' frames at one size, each made when first needed.
class Sprites {
public:
    explicit Sprites(int side = 1) : side_(std::max(side, 1)) {}

    /// Frames are drawn facing right.
    const kit::Pixmap& frame(const Sheet& sheet, int number = 0, Direction facing = Direction::right);

private:
    int side_;
    std::map<std::pair<std::string_view, Direction>, std::vector<kit::Pixmap>> frames_;
};

} // namespace pacman

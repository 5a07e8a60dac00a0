#pragma once

#include "rules/well.hpp"

namespace unitris {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    bool operator==(const Rgb&) const = default;
};

struct Palette {
    Rgb well;
    Rgb normal;
    Rgb special;
    bool operator==(const Palette&) const = default;
};

/// The ratio of luminances that accessibility guidelines use, from 1 to 21.
double contrast(Rgb one, Rgb other);
double distance(Rgb one, Rgb other);

/// A theme's colours, with each block's shifted no further than it takes to stand out from the other two.
Palette told_apart(Palette theme);

/// Of `arcade_blocks`, in their order. They differ in lightness and in blue, which red-green blindness leaves.
constexpr std::array<Rgb, arcade_blocks.size()> arcade_colours{
    {{250, 228, 80}, {236, 100, 36}, {110, 200, 250}, {112, 88, 232}, {16, 150, 124}}};

} // namespace unitris

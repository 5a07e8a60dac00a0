#include "rules/palette.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace unitris {
namespace {

double luminance(Rgb colour) {
    const auto linear = [](double value) {
        value /= 255;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

/// The first colour that is `good` on the way to the first of `tints` that leads to one.
template <class Good>
Rgb shifted(Rgb colour, std::initializer_list<Rgb> tints, Good good) {
    constexpr int steps = 20;
    for (const Rgb tint : tints) {
        for (int step = 0; step <= steps; ++step) {
            const auto mix = [step](int from, int to) {
                return static_cast<std::uint8_t>(from + (to - from) * step / steps);
            };
            const Rgb tried{mix(colour.red, tint.red), mix(colour.green, tint.green), mix(colour.blue, tint.blue)};
            if (good(tried))
                return tried;
        }
    }
    return colour;
}

} // namespace

double contrast(Rgb one, Rgb other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

double distance(Rgb one, Rgb other) {
    return std::hypot(one.red - other.red, one.green - other.green, one.blue - other.blue);
}

Palette told_apart(Palette theme) {
    // The first tints are for looks. Whatever the well's colour, one of the last will do.
    constexpr Rgb black{0, 0, 0};
    constexpr Rgb white{255, 255, 255};
    theme.normal = shifted(theme.normal, {{20, 90, 190}, {110, 170, 255}, black, white},
                           [&](Rgb tried) { return contrast(tried, theme.well) >= 3; });
    theme.special = shifted(theme.special, {{255, 80, 0}, {255, 220, 0}, {0, 0, 255}, black, white}, [&](Rgb tried) {
        return contrast(tried, theme.well) >= 2.5 && distance(tried, theme.normal) >= 120;
    });
    return theme;
}

} // namespace unitris

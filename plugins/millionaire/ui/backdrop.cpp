#include "ui/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace millionaire {
namespace {

constexpr int columns = 300;
constexpr int rows = 180;

using Light = std::array<double, 3>;

struct Lighting {
    Light wash;
    Light lamps;
};

Lighting lighting_for(Mood mood) {
    constexpr std::array<Lighting, 5> by_mood{{{{22, 44, 160}, {96, 170, 255}},
                                               {{58, 24, 140}, {170, 120, 255}},
                                               {{6, 12, 56}, {44, 72, 150}},
                                               {{138, 66, 0}, {255, 214, 60}},
                                               {{84, 12, 52}, {210, 64, 84}}}};
    return by_mood[static_cast<std::size_t>(mood)];
}

/// 1 at no distance, fading smoothly to 0 at a distance of 1.
double glow(double distance_squared) {
    const double rest = std::max(0.0, 1 - distance_squared);
    return rest * rest;
}

double square(double value) {
    return value * value;
}

/// Adds a soft streak of light to one row.
void add_streak(std::vector<double>& row, double middle, double half_width, double strength) {
    const int last = std::min(columns - 1, static_cast<int>((middle + half_width) * columns));
    for (int x = std::max(0, static_cast<int>((middle - half_width) * columns)); x <= last; ++x)
        row[static_cast<std::size_t>(x)] +=
            strength * glow(square((static_cast<double>(x) / columns - middle) / half_width));
}

/// The spotlights, and their lamps on a curved rig.
void add_beams(std::vector<double>& row, double y, double centre) {
    for (int lamp = -5; lamp <= 5; ++lamp) {
        const double lamp_x = centre + lamp * 0.125;
        const double below = y - (0.001 * lamp * lamp - 0.008);
        add_streak(row, lamp_x, 0.026, 0.75 * glow(square(below / 0.042)));
        if (below > 0 && below < 0.85) {
            const double aim = centre + lamp * (lamp % 2 == 0 ? 0.012 : 0.06);
            add_streak(row, std::lerp(lamp_x, aim, below / 0.8), 0.008 + 0.085 * below, 0.3 * square(1 - below / 0.85));
        }
    }
}

/// Lit rings in the floor.
double floor_light(double across, double y) {
    const double radius = std::sqrt(square(across / 0.62) + square((y - 0.8) / 0.3));
    if (radius > 1.3)
        return 0;
    const double from_ring = radius * 4 - std::floor(radius * 4) - 0.5;
    return (0.26 * glow(square(from_ring / 0.11)) + 0.12) * glow(square(radius / 1.3));
}

} // namespace

wxImage light_studio(Mood mood, double centre) {
    constexpr Light dark{3, 4, 18};
    const Lighting lighting = lighting_for(mood);
    wxImage image(columns, rows, false);
    unsigned char* channel = image.GetData();
    std::vector<double> beams;
    for (int row = 0; row < rows; ++row) {
        const double y = static_cast<double>(row) / rows;
        beams.assign(columns, 0);
        add_beams(beams, y, centre);
        for (std::size_t column = 0; column < beams.size(); ++column) {
            const double across = static_cast<double>(column) / columns - centre;
            const double wash = 0.1 + 0.75 * glow(square(across / 0.8) + square((y - 0.36) / 0.75));
            const double lamps = beams[column] + floor_light(across, y);
            for (std::size_t part = 0; part < dark.size(); ++part) {
                const double value = dark[part] + wash * lighting.wash[part] + lamps * lighting.lamps[part];
                *channel++ = static_cast<unsigned char>(std::min(value, 255.0));
            }
        }
    }
    return image;
}

} // namespace millionaire

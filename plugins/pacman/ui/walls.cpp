#include "ui/walls.hpp"

#include "ui/theme.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pacman {
namespace {

// In tiles. Walls are thinner than their tiles, which leaves room for sprites that are wider than theirs.
constexpr double half_wall = 0.24;
constexpr double inner_radius = 0.42;
constexpr double glow_reach = 0.3;

/// How far a point of a piece lies outside the wall; negative within.
double distance_to_wall(unsigned walls, double x, double y) {
    const auto from_corner = [&](unsigned corner) {
        return std::pair((corner & 0b1010U) != 0 ? 1 - x : x, (corner & 0b1100U) != 0 ? 1 - y : y);
    };
    if (walls == 0b1111U)
        return -half_wall;
    if (std::popcount(walls) == 3) {
        const auto [across, down] = from_corner(~walls);
        const double straight = 1 - half_wall - inner_radius;
        const double past = std::hypot(std::max(across - straight, 0.0), std::max(down - straight, 0.0));
        return std::max(inner_radius - past, -half_wall);
    }
    double nearest = 1;
    for (const unsigned corner : {1U, 2U, 4U, 8U}) {
        if ((walls & corner) == 0)
            continue;
        const auto [across, down] = from_corner(corner);
        const bool joins_across = (walls & ((corner & 0b0011U) != 0 ? 0b0011U : 0b1100U)) != corner;
        const bool joins_down = (walls & ((corner & 0b0101U) != 0 ? 0b0101U : 0b1010U)) != corner;
        nearest = std::min(nearest, std::hypot(joins_across ? 0 : across, joins_down ? 0 : down));
    }
    return nearest - half_wall;
}

/// The colours across a wall's edge, from its middle outwards: a dark body, a bright rim and a glow.
std::vector<kit::Pixel> cross_section(int tile, const wxColour& colour, int samples) {
    const wxColour water = look().background;
    const double rim = std::max(1.2, tile * 0.07);
    std::vector<kit::Pixel> section;
    for (int sample = 0; sample <= samples; ++sample) {
        const double distance = (half_wall + glow_reach) * sample / samples - half_wall;
        const double light = distance < 0 ? 0.2 + 0.3 * std::pow(1 + distance / half_wall, 2)
                                          : 0.2 * std::pow(1 - distance / glow_reach, 2);
        const double on_rim = std::clamp(rim / 2 + 0.5 - std::abs(distance * tile + rim / 2), 0.0, 1.0);
        section.push_back(kit::pixel_of(kit::blend(water, colour, std::lerp(light, 1.0, on_rim))));
    }
    return section;
}

} // namespace

WallPieces make_wall_pieces(int tile, const wxColour& colour) {
    const int samples = 4 * tile;
    const std::vector<kit::Pixel> section = cross_section(tile, colour, samples);
    WallPieces pieces;
    for (unsigned walls = 1; walls < pieces.size(); ++walls) {
        pieces[walls] = kit::Pixmap::generate({tile, tile}, [&](int x, int y) {
            const double distance = distance_to_wall(walls, (x + 0.5) / tile, (y + 0.5) / tile);
            const double share = std::min((distance + half_wall) / (half_wall + glow_reach), 1.0);
            return section[slot(std::lround(share * samples))];
        });
    }
    return pieces;
}

} // namespace pacman

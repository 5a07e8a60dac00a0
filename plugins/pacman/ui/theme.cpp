#include "ui/theme.hpp"

namespace pacman {

kit::Look look() {
    return {.background = {0x06, 0x11, 0x22},
            .panel = {0x10, 0x26, 0x42},
            .text = {0xEA, 0xF4, 0xFF},
            .muted = {0x8F, 0xA9, 0xC8},
            .accent = {0xFF, 0xC5, 0x3D},
            .on_accent = {0x1B, 0x10, 0x33}};
}

wxColour wall_colour(int level) {
    constexpr std::array colours{"#22C3E6", "#9D7BFF", "#2FD6A0", "#FF7A85", "#5B8CFF", "#F0A54A"};
    return colours[slot(level - 1) % colours.size()];
}

wxColour upgrade_colour(Upgrade upgrade) {
    return std::array{"#FFD93D", "#8FE3FF", "#5DF2A0", "#FF8A4C", "#C9A2FF", "#FF6B8F"}[slot(upgrade)];
}

} // namespace pacman

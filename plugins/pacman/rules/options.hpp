#pragma once

#include "rules/grid.hpp"

#include "kit/base/text.hpp"

namespace pacman {

// Stored files hold places in these lists, so they grow only at their ends.

struct Board {
    const char* name;
    Vec size; ///< The width is odd, which gives the ghost house a middle.
};

inline constexpr std::array<Board, 5> boards{{
    {kit::translatable("Pool"), {15, 15}},
    {kit::translatable("Lagoon"), {21, 23}},
    {kit::translatable("Reef"), {29, 31}},
    {kit::translatable("Sea"), {43, 35}},
    {kit::translatable("Ocean"), {59, 40}},
}};

struct Difficulty {
    const char* name;
    int lives;
    int ghost_speed;  ///< Steps a tick, at level 1.
    int fright_ticks; ///< At level 1.
};

inline constexpr std::array<Difficulty, 3> difficulties{{
    {kit::translatable("Easy"), 5, 590, seconds(9)},
    {kit::translatable("Normal"), 3, 710, seconds(6)},
    {kit::translatable("Hard"), 3, 780, seconds(4)},
}};

struct Options {
    std::size_t board = 2;
    std::size_t difficulty = 1;

    bool operator==(const Options&) const = default;
};

} // namespace pacman

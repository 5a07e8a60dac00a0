#pragma once

#include "rules/grid.hpp"

namespace pacman {

enum class Upgrade { speed, freeze, shield, magnet, double_points, life };

struct UpgradeKind {
    Upgrade upgrade;
    int ticks; ///< How long it lasts; 0 for one that acts at once.
    int share; ///< Of a hundred drops.
};

inline constexpr std::array<UpgradeKind, 6> upgrade_kinds{{
    {Upgrade::speed, seconds(8), 22},
    {Upgrade::freeze, seconds(4), 16},
    {Upgrade::shield, seconds(10), 16},
    {Upgrade::magnet, seconds(8), 22},
    {Upgrade::double_points, seconds(10), 20},
    {Upgrade::life, 0, 4},
}};

inline constexpr int ticks_between_drops = seconds(5);

/// An upgrade that lies in the maze.
struct Pickup {
    Upgrade upgrade = Upgrade::speed;
    Vec tile;
    int ticks_left = 0;

    bool operator==(const Pickup&) const = default;
};

struct State;

/// Upgrades of different kinds work side by side. One taken again adds its time, up to twice the usual.
void grant(State& state, Upgrade upgrade);

} // namespace pacman

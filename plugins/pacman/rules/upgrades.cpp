#include "rules/upgrades.hpp"

#include "rules/steps.hpp"

#include <algorithm>

namespace pacman {
namespace {

Upgrade upgrade_for(int percentile) {
    for (const UpgradeKind& kind : upgrade_kinds) {
        if ((percentile -= kind.share) < 0)
            return kind.upgrade;
    }
    return upgrade_kinds.back().upgrade;
}

} // namespace

void grant(State& state, Upgrade upgrade) {
    const int usual = upgrade_kinds[slot(upgrade)].ticks;
    int& left = state.upgrade_ticks[slot(upgrade)];
    left = std::min(left + usual, 2 * usual);
    if (upgrade == Upgrade::life)
        ++state.lives;
}

void drop_upgrades(State& state, const Controls& /*controls*/) {
    if (state.phase != Phase::playing || state.play_ticks % ticks_between_drops != 0)
        return;
    kit::Random dice = state.dice();
    // The larger the board, the longer the way to it.
    const int lifetime = seconds(6 + (state.maze.size.x + state.maze.size.y) / 6);
    for (const Ghost& ghost : state.ghosts) {
        if (ghost.errand == Ghost::Errand::roaming && dice.chance(1, 4))
            state.pickups.push_back({upgrade_for(dice.between(0, 99)), ghost.tile(state.maze), lifetime});
    }
}

void expire_upgrades(State& state, const Controls& /*controls*/) {
    if (state.phase != Phase::playing)
        return;
    for (int& left : state.upgrade_ticks)
        left = std::max(0, left - 1);
    for (Pickup& pickup : state.pickups)
        --pickup.ticks_left;
    std::erase_if(state.pickups, [](const Pickup& pickup) { return pickup.ticks_left <= 0; });
}

} // namespace pacman

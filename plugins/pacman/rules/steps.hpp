#pragma once

#include "rules/state.hpp"

#include <optional>

namespace pacman {

/// What the player does during one tick.
struct Controls {
    std::optional<Direction> pressed; ///< Since the last tick.
    std::optional<Direction> held;
};

void run_clock(State& state, const Controls& controls);
void move_player(State& state, const Controls& controls);
void move_ghosts(State& state, const Controls& controls);
void drop_upgrades(State& state, const Controls& controls);
void expire_upgrades(State& state, const Controls& controls);
void animate(State& state, const Controls& controls);

struct Step {
    const char* name;
    void (*run)(State&, const Controls&);
};

/// One tick is these, in this order, whichever threads run them.
inline constexpr std::array<Step, 6> steps{{
    {"clock", run_clock},
    {"player", move_player},
    {"ghosts", move_ghosts},
    {"drops", drop_upgrades},
    {"expiry", expire_upgrades},
    {"animation", animate},
}};

/// One tick, all on this thread.
inline void step(State& state, const Controls& controls = {}) {
    for (const Step& one : steps)
        one.run(state, controls);
}

/// False while the game waits or is over, when no tick is issued.
inline bool needs_tick(const State& state, const Controls& controls) {
    return state.phase == Phase::ready ? controls.pressed.has_value() : state.phase != Phase::over;
}

} // namespace pacman

#include "rules/steps.hpp"

namespace pacman {

void animate(State& state, const Controls& /*controls*/) {
    for (Flourish& flourish : state.flourishes)
        ++flourish.age;
    std::erase_if(state.flourishes, [](const Flourish& flourish) { return flourish.age >= flourish.lifetime(); });

    if (state.phase == Phase::playing) {
        ++state.sway;
        state.player.stride += state.player.moving ? 1 : 0;
    } else if (state.phase == Phase::cleared && ++state.scene_ticks == cleared_ticks) {
        ++state.level;
        start_level(state);
    } else if (state.phase == Phase::dying && ++state.scene_ticks == dying_ticks) {
        if (state.lives > 0)
            start_life(state);
        else
            state.phase = Phase::over;
    }
}

} // namespace pacman

#include "rules/ghosts.hpp"
#include "rules/pace.hpp"
#include "rules/steps.hpp"

namespace pacman {

void run_clock(State& state, const Controls& controls) {
    ++state.tick;
    if (state.phase == Phase::ready && controls.pressed)
        state.phase = Phase::playing;
    if (state.phase != Phase::playing)
        return;
    ++state.play_ticks;

    // Scatter and chase stand still during fright.
    if (state.fright_ticks == 0) {
        const bool was_scatter = is_scatter(state);
        ++state.wave_ticks;
        if (is_scatter(state) != was_scatter)
            reverse_ghosts(state);
    } else if (--state.fright_ticks == 0) {
        for (Ghost& ghost : state.ghosts)
            ghost.frightened = false;
    }
}

} // namespace pacman

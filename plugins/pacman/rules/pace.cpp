#include "rules/pace.hpp"

#include <algorithm>

namespace pacman {
namespace {

/// Rises with every level, towards `most_percent` more.
int at_level(int speed, int level, int most_percent) {
    return speed + speed * most_percent / 100 * (level - 1) / (level + 7);
}

} // namespace

int player_speed(const State& state) {
    const int speed = at_level(760, state.level, 40);
    return state.has(Upgrade::speed) ? speed * 3 / 2 : speed;
}

int ghost_speed(const State& state, const Ghost& ghost) {
    const int speed = at_level(difficulties[state.options.difficulty].ghost_speed, state.level, 50);
    if (!ghost.has_body())
        return speed * 2;
    if (state.has(Upgrade::freeze))
        return 0;
    const bool slowed = ghost.frightened || ghost.errand != Ghost::Errand::roaming ||
                        state.maze.at(ghost.tile(state.maze)) == Tile::tunnel;
    return slowed ? speed * 3 / 5 : speed;
}

int fright_length(const State& state) {
    const int at_first = difficulties[state.options.difficulty].fright_ticks;
    return std::max(at_first / 2, at_first - (state.level - 1) * seconds(1) / 2);
}

bool fright_is_ending(const State& state) {
    return state.fright_ticks > 0 && state.fright_ticks <= std::min(seconds(2), fright_length(state) / 2);
}

bool is_scatter(const State& state) {
    const int shortened = std::min((state.level - 1) / 2, 3);
    int time = state.wave_ticks;
    for (const int scatter : {7, 7, 5, 5}) {
        if (time < seconds(scatter - shortened))
            return time >= 0;
        time -= seconds(scatter - shortened + 20);
    }
    return false;
}

} // namespace pacman

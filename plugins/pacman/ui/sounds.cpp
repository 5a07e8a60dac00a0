#include "ui/sounds.hpp"

#include "kit/ui/speaker.hpp"

#include <algorithm>

namespace pacman {
namespace {

using kit::play_sound;

std::ptrdiff_t count_of(Tile tile, const State& state) {
    return std::ranges::count(state.maze.tiles, static_cast<char>(tile));
}

void play_meals(const State& before, const State& now) {
    if (now.score == before.score)
        return;
    if (count_of(Tile::energizer, now) < count_of(Tile::energizer, before))
        play_sound("great-pearl");
    else if (const auto left = count_of(Tile::dot, now); left < count_of(Tile::dot, before))
        play_sound(left % 2 == 0 ? "pearl-low" : "pearl-high");
    if (now.ghosts_eaten > before.ghosts_eaten)
        play_sound("ghost");
}

void play_upgrades(const State& before, const State& now) {
    if (now.lives > before.lives)
        play_sound("life");
    if (!std::ranges::equal(now.upgrade_ticks, before.upgrade_ticks, std::less_equal()))
        play_sound("upgrade");
    if (now.pickups.size() > before.pickups.size())
        play_sound("drop");
    // Gone before its time: it has taken a blow.
    if (!now.has(Upgrade::shield) && before.upgrade_ticks[slot(Upgrade::shield)] > now.tick - before.tick)
        play_sound("shield");
}

} // namespace

void play_changes(const State& before, const State& now) {
    if (now.phase == Phase::playing) {
        play_meals(before, now);
        play_upgrades(before, now);
    } else if (now.phase != before.phase) {
        constexpr std::array by_phase{"ready", "", "caught", "cleared", "over"};
        play_sound(by_phase[slot(now.phase)]);
    }
}

void play_music_for(const State& state, bool paused) {
    if (paused || state.phase != Phase::playing)
        kit::play_music();
    else
        kit::play_music(state.fright_ticks > 0 ? "fright" : "swim");
}

} // namespace pacman

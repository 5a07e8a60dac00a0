#include "ui/sounds.hpp"

#include "rules/arcade.hpp"

#include "kit/ui/speaker.hpp"

#include <algorithm>

namespace unitris {
namespace {

using kit::play_sound;

bool special_falls(const Audible& state) {
    return state.falling && state.falling->block == Block::special;
}

void play_falling(const Audible& before, const Audible& now) {
    const bool landed = now.result.blocks > before.result.blocks;
    if (landed) {
        // It is slammed down if it was still in the air.
        play_sound(before.falling && before.well.is_free(before.falling->cell.below()) ? "slam" : "land");
    }
    if (!now.falling)
        return;
    const bool same_block = !landed && before.falling && before.falling->cell.row <= now.falling->cell.row;
    if (special_falls(now) && !same_block)
        play_sound("special");
    else if (special_falls(now) && now.well != before.well)
        play_sound("crush");
    else if (same_block && before.falling->cell.column != now.falling->cell.column)
        play_sound("move");
}

} // namespace

Audible::Audible(const Round& round) : falling(round.falling()), well(round.well()), result(round.result()) {
    if (const auto* arcade = dynamic_cast<const Arcade*>(&round); arcade != nullptr && arcade->clearing())
        chain = arcade->last_clear().chain;
}

void play_changes(const Audible& before, const Audible& now) {
    constexpr std::array clears{"clear-1", "clear-2", "clear-3", "clear-4"};
    play_falling(before, now);
    if (now.chain > before.chain)
        play_sound(clears[std::min(static_cast<std::size_t>(now.chain), clears.size()) - 1]);
    if (now.result.level > before.result.level)
        play_sound("level");
}

} // namespace unitris

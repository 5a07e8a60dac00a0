#include "rules/arcade.hpp"

#include <algorithm>
#include <utility>

namespace unitris {

Millis Arcade::pace_at(int level) {
    // Steep at first, so that a beginner's game is short, and then by little, so that each bit of skill buys time.
    // tests/balance_test.cpp plays it.
    constexpr std::array paces{250, 195, 150, 115, 90, 73, 62, 54, 48, 43, 39, 36, 33, 30, 28, 26, 24, 22, 20};
    const int listed = std::min(level, static_cast<int>(paces.size()));
    return Millis(std::max(paces.at(static_cast<std::size_t>(listed - 1)) - (level - listed), 5));
}

Arcade::Arcade(std::uint64_t seed, const Well& well) : Round(seed, well) {
    clear_or_go_on(1);
}

std::optional<Cell> Arcade::shadow() const {
    return falling_ ? std::optional(well_.landing(falling_->cell)) : std::nullopt;
}

void Arcade::step() {
    result_.level = 1 + static_cast<int>(now() / level_length);
    if (!falling_) {
        remove_matches(well_, last_clear_.matches);
        clear_or_go_on(last_clear_.chain + 1);
    } else if (const Cell below = falling_->cell.below(); well_.is_free(below)) {
        falling_->cell = below;
        result_.score += drops_softly() ? 1 : 0;
        wait_to_fall();
    } else {
        land();
        clear_or_go_on(1);
    }
}

void Arcade::drop(Control control) {
    if (control == Control::hard_drop && falling_) {
        const Cell landing = well_.landing(falling_->cell);
        result_.score += 2 * (landing.row - falling_->cell.row);
        falling_->cell = landing;
        step();
    } else if (can_fall()) {
        step();
    }
}

void Arcade::clear_or_go_on(int chain) {
    const Matches matches = find_matches(well_);
    if (!matches.any()) {
        enter(std::exchange(next_, draw_block()));
        return wait_to_fall();
    }
    last_clear_ = {matches, chain, matches.points() * chain_bonus(chain) * result_.level, now()};
    result_.score += last_clear_.points;
    result_.longest_chain = std::max(result_.longest_chain, chain);
    step_in(clear_length);
}

void Arcade::wait_to_fall() {
    // A block that has touched down gets the whole step in which to slide, soft drop or not.
    const Millis pace = pace_at(result_.level);
    step_in(drops_softly() && can_fall() ? std::min(pace, soft_pace) : pace);
}

} // namespace unitris

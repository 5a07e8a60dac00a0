#include "rules/round.hpp"

#include <algorithm>

namespace unitris {

void Round::advance(Millis now) {
    // Each event happens at its own deadline, however late it is noticed, so the pace never drifts.
    while (!over_ && deadline() <= now) {
        result_.lasted = deadline();
        if (controls_.next_repeat() == result_.lasted) {
            controls_.note_repeat();
            steer(controls_.direction());
        } else {
            step();
        }
    }
    if (!over_)
        result_.lasted = std::max(result_.lasted, now);
}

Millis Round::deadline() const {
    return std::min(next_step_, controls_.next_repeat().value_or(next_step_));
}

void Round::press(Control control) {
    if (!controls_.press(control, now()))
        return;
    if (direction_of(control) != 0)
        steer(direction_of(control));
    else if (!dragged_)
        drop(control);
}

void Round::grab(Cell cell) {
    dragged_ = dragged_ || (falling_ && falling_->cell == cell);
}

void Round::drag_to(int column) {
    // A cell at a time, so that no jump of the pointer carries the block through a stack.
    bool moved = dragged_;
    while (moved && falling_ && falling_->cell.column != column)
        moved = shift(column < falling_->cell.column ? -1 : 1);
}

void Round::end() {
    over_ = true;
    dragged_ = false;
    falling_.reset();
}

void Round::enter(Block block) {
    if (well_.is_free(entrance))
        falling_ = {block, entrance};
    else
        end();
}

void Round::land() {
    if (falling_ && falling_->block != Block::special) {
        well_.put(falling_->cell, falling_->block);
        ++result_.blocks;
    }
    falling_.reset();
    dragged_ = false;
}

void Round::steer(int direction) {
    if (!dragged_)
        shift(direction);
}

bool Round::shift(int direction) {
    if (!falling_ || falling_->block == Block::special)
        return false;
    const Cell beside{falling_->cell.column + direction, falling_->cell.row};
    if (!well_.is_free(beside))
        return false;
    falling_->cell = beside;
    return true;
}

} // namespace unitris

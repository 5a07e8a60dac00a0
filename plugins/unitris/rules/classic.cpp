#include "rules/classic.hpp"

namespace unitris {

Classic::Classic(std::uint64_t seed, const Well& well) : Round(seed, well) {
    next_block();
    step_in(pace);
}

void Classic::step() {
    step_in(pace);
    if (!falling_)
        return;
    const Cell below = falling_->cell.below();
    if (falling_->block == Block::special ? below.inside() : well_.is_free(below))
        return move_to(falling_->block, below);
    land();
    next_block();
}

void Classic::next_block() {
    if (random_.chance(1, 8))
        move_to(Block::special, {random_.between(0, columns - 1), 0});
    else
        enter(Block::normal);
}

/// Removes whatever is there.
void Classic::move_to(Block block, Cell cell) {
    well_.put(cell, Block::none);
    falling_ = {block, cell};
}

} // namespace unitris

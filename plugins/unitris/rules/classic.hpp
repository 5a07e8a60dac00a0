#pragma once

#include "rules/round.hpp"

namespace unitris {

/// Nothing clears but what a special block falls through. The result is the time survived.
class Classic final : public Round {
public:
    static constexpr Millis pace{250};

    explicit Classic(std::uint64_t seed, const Well& well = {});

private:
    void step() override;
    void next_block();
    void move_to(Block block, Cell cell);
};

} // namespace unitris

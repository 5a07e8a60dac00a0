#pragma once

#include "rules/matches.hpp"
#include "rules/round.hpp"

namespace unitris {

/// One link of a chain.
struct Clear {
    Matches matches;
    int chain = 0; ///< 1 for what the landed block cleared, 2 for what then fell into place, and so on.
    int points = 0;
    Millis since{};
};

/// Coloured blocks that clear, against a pace that rises with the clock. The result is the score.
class Arcade final : public Round {
public:
    static constexpr Millis level_length{15'000};
    static constexpr Millis clear_length{260};
    static constexpr Millis soft_pace{35};

    /// The time that a block takes to fall one cell.
    static Millis pace_at(int level);
    static int chain_bonus(int chain) { return chain * chain; }

    explicit Arcade(std::uint64_t seed, const Well& well = {});

    Block next() const { return next_; }
    /// Where the falling block would land.
    std::optional<Cell> shadow() const;
    /// While this is so, the blocks of last_clear() are still in the well, and nothing falls.
    bool clearing() const { return !falling_ && !over(); }
    /// Its chain is 0 until there has been one.
    const Clear& last_clear() const { return last_clear_; }

private:
    void step() override;
    void drop(Control control) override;
    bool can_fall() const { return falling_ && well_.is_free(falling_->cell.below()); }
    bool drops_softly() const { return controls_.holds(Control::soft_drop) && !dragged(); }
    void clear_or_go_on(int chain);
    void wait_to_fall();
    Block draw_block() { return arcade_blocks[random_.index(arcade_blocks.size())]; }

    Block next_ = draw_block();
    Clear last_clear_;
};

} // namespace unitris

#include "wells.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace unitris {
namespace {

/// Any key going down or up, or anything that the pointer does.
void give_random_input(Round& round, kit::Random& hands) {
    const auto control = static_cast<Control>(hands.between(0, 3));
    switch (hands.between(0, 6)) {
    case 0:
    case 1:
        return round.press(control);
    case 2:
    case 3:
        return round.release(control);
    case 4:
        return round.grab(falling_in(round).cell);
    case 5:
        return round.drag_to(hands.between(-20, 20));
    default:
        return round.let_go();
    }
}

void check_well(const Round& round) {
    RC_ASSERT(!round.falling() || round.well().is_free(falling_in(round).cell));
    RC_ASSERT(round.falling() || !round.dragged());
}

/// Plays a whole game, checking after every input and every deadline.
template <class Game>
void check_random_game(std::uint64_t seed, std::uint64_t input_seed) {
    Game game(seed);
    kit::Random hands(input_seed);
    while (!game.over()) {
        const Cell from = falling_in(game).cell;
        const Well before = game.well();
        const int placed = game.result().blocks;
        if (hands.chance(1, 2))
            give_random_input(game, hands);
        else
            game.advance(game.deadline());
        check_well(game);

        if (game.result().blocks != placed) {
            // It took a cell of its own, though a special block may at once have removed another.
            const int removed = falling_in(game).block == Block::special ? 1 : 0;
            RC_ASSERT(count_blocks(game.well()) + removed > count_blocks(before));
        } else if (const Cell to = falling_in(game).cell; from.inside() && to.row == from.row) {
            for (int column = std::min(from.column, to.column); column <= std::max(from.column, to.column); ++column)
                RC_ASSERT(game.well().is_free({column, to.row}));
        }
    }
    Well settled = game.well();
    settled.settle();
    RC_ASSERT(settled == game.well());
}

RC_GTEST_PROP(U5, NoClassicBlockOverlapsAnotherOrLeavesTheWell, (std::uint64_t seed, std::uint64_t input_seed)) {
    check_random_game<Classic>(seed, input_seed);
}

RC_GTEST_PROP(U5, NoArcadeBlockOverlapsAnotherOrLeavesTheWell, (std::uint64_t seed, std::uint64_t input_seed)) {
    check_random_game<Arcade>(seed, input_seed);
}

/// Counts the blocks that appear, in games under random input.
struct Census {
    void play(std::uint64_t seed, kit::Random& hands) {
        Classic game(seed);
        for (int row = rows, placed = 0; !game.over(); game.advance(game.deadline())) {
            const Falling now = falling_in(game);
            if (now.cell.row < row || game.result().blocks != placed) {
                ++blocks;
                specials.at(static_cast<std::size_t>(now.cell.column)) += now.block == Block::special ? 1 : 0;
            }
            row = now.cell.row;
            placed = game.result().blocks;
            give_random_input(game, hands);
        }
        ++blocks; // The normal one that found no room.
    }

    int blocks = 0;
    std::array<int, columns> specials{};
};

// One large sample rather than a hundred small ones, which could not tell 1 in 8 from 1 in 7 or 9.
TEST(U6, SpecialsComeOneInEightAndInEveryColumn) {
    kit::Random hands(1);
    Census census;
    while (census.blocks < 48'000)
        census.play(hands.new_seed(), hands);
    // Each margin is about four standard deviations.
    int specials = 0;
    for (const int in_column : census.specials) {
        EXPECT_NEAR(in_column, census.blocks / 48.0, 125);
        specials += in_column;
    }
    EXPECT_NEAR(specials, census.blocks / 8.0, 290);
}

template <class Game>
void check_clock_independence(std::uint64_t seed) {
    Game coarse(seed);
    Game fine(seed);
    kit::Random gaps(seed);
    kit::Random coarse_hands(seed + 1);
    kit::Random fine_hands(seed + 1);
    while (!coarse.over()) {
        const Millis then = coarse.now() + Millis(gaps.between(0, 900));
        for (Millis time = fine.now(); time < then; time += Millis(37))
            fine.advance(time);
        fine.advance(then);
        coarse.advance(then);
        give_random_input(coarse, coarse_hands);
        give_random_input(fine, fine_hands);
    }
    RC_ASSERT(coarse.result() == fine.result());
    RC_ASSERT(coarse.well() == fine.well());
}

RC_GTEST_PROP(G2, HowOftenTheClockIsReadChangesNothing, (std::uint64_t seed)) {
    check_clock_independence<Classic>(seed);
    check_clock_independence<Arcade>(seed);
}

} // namespace
} // namespace unitris

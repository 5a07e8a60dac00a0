#include "rules/puzzle.hpp"
#include "store/scores.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace game {
namespace {

/// The top row decides the rest: below each lamp that is still lit, the next row must be pressed.
bool can_be_solved_in_par(const Puzzle& start) {
    for (int top_row = 0; top_row < 1 << side; ++top_row) {
        Puzzle puzzle = start;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                if (y == 0 ? (top_row >> x) % 2 == 1 : puzzle.is_lit({x, y - 1}))
                    puzzle.press({x, y});
            }
        }
        if (puzzle.is_solved() && puzzle.moves() <= Puzzle::par)
            return true;
    }
    return false;
}

TEST(Puzzle, APressFlipsALampAndItsNeighbours) {
    const Puzzle before(1);
    Puzzle after = before;
    after.press({0, 0});
    for (const Cell cell : {Cell{0, 0}, {1, 0}, {0, 1}})
        EXPECT_NE(after.is_lit(cell), before.is_lit(cell));
    EXPECT_EQ(after.is_lit({1, 1}), before.is_lit({1, 1}));
    EXPECT_EQ(after.moves(), 1);
}

TEST(Puzzle, EveryOneStartsLitAndCanBeSolvedInPar) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        EXPECT_FALSE(Puzzle(seed).is_solved()) << "seed " << seed;
        EXPECT_TRUE(can_be_solved_in_par(Puzzle(seed))) << "seed " << seed;
    }
}

TEST(Scores, OutlastTheGame) {
    const kit::ScratchFolder folder;
    Scores(folder.path()).add(9);
    Scores(folder.path()).add(12);
    const Record record = Scores(folder.path()).record();
    EXPECT_EQ(record.solved, 2);
    EXPECT_EQ(record.fewest_moves, 9);
}

} // namespace
} // namespace game

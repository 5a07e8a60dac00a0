#include "wells.hpp"

#include <gtest/gtest.h>

namespace unitris {
namespace {

using namespace std::chrono_literals;

TEST(U4, ABlockAppearsInTheFourthColumnAndFallsACellEvery250Ms) {
    Classic game(seed_for<Classic>(Block::normal));
    for (int row = 0; row < 12; ++row) {
        game.advance(row * 250ms);
        EXPECT_EQ(falling_in(game).cell, (Cell{3, row}));
        game.advance(row * 250ms + 249ms);
        EXPECT_EQ(falling_in(game).cell, (Cell{3, row}));
    }
    game.advance(3s);
    EXPECT_EQ(game.well(), well_of({"...#.."}));
    EXPECT_EQ(falling_in(game).cell.row, 0);
}

TEST(U4, ItStopsOnAnotherBlockAndAFullRowStays) {
    Classic game(seed_for<Classic>(Block::normal), well_of({"###.##", "######"}));
    game.advance(2750ms);
    EXPECT_EQ(game.well(), well_of({"######", "######"}));
}

TEST(U4, TenMinutesOfLateAlarmsBringNoDrift) {
    // A game can't be made to last that long, so one follows another.
    int steps = 0;
    for (std::uint64_t seed = 0; steps < 2400; ++seed) {
        Classic game(seed);
        for (int step = 1; !game.over(); ++step, ++steps) {
            ASSERT_EQ(game.deadline(), step * 250ms);
            game.advance(game.deadline() + Millis(step % 40));
        }
    }
}

TEST(U6, ASpecialBlockRemovesItsColumnOnTheWayDownAndIsThenGone) {
    Well well = stack_in(1, 12);
    well.put({0, 11}, Block::normal);
    Classic game(seed_for<Classic>(Block::special, 1), well);
    for (int row = 0; row < 12; ++row) {
        game.advance(row * 250ms);
        EXPECT_EQ(falling_in(game), (Falling{Block::special, {1, row}}));
        EXPECT_EQ(count_blocks(game.well()), 12 - row);
    }
    game.advance(3s);
    EXPECT_EQ(game.well(), well_of({"#....."}));
    EXPECT_EQ(falling_in(game).cell.row, 0);
    EXPECT_EQ(game.result().blocks, 0);
}

TEST(U6, ASpecialBlockCannotMoveSideways) {
    Classic game(seed_for<Classic>(Block::special, 2));
    tap(game, Control::left);
    EXPECT_EQ(falling_in(game).cell.column, 2);
    game.press(Control::right);
    game.advance(1s);
    EXPECT_EQ(falling_in(game).cell.column, 2);
}

TEST(U10, TheGameEndsWhenANormalBlockCannotBeCreated) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Classic game(seed);
        game.advance(1h);
        ASSERT_TRUE(game.over());
        EXPECT_FALSE(game.well().is_free({3, 0}));
        EXPECT_GE(game.result().lasted, 19500ms); // 12 + 11 + ... + 1 steps
        EXPECT_LT(game.result().lasted, 10min);
    }
}

TEST(U10, OtherFullColumnsEndNothingAndASpecialBlockStillComes) {
    EXPECT_TRUE(Classic(seed_for<Classic>(Block::normal), stack_in(3, 12)).over());
    EXPECT_FALSE(Classic(seed_for<Classic>(Block::normal), stack_in(2, 12)).over());
    EXPECT_FALSE(Classic(seed_for<Classic>(Block::special, 3), stack_in(3, 12)).over());
    EXPECT_FALSE(Classic(seed_for<Classic>(Block::special, 0), stack_in(3, 12)).over());
}

TEST(U10, EndingItStopsTheClock) {
    Classic game(1);
    game.advance(1234ms);
    game.end();
    game.advance(9s);
    EXPECT_TRUE(game.over());
    EXPECT_EQ(game.result().lasted, 1234ms);
}

TEST(Classic, HasNoDrops) {
    Classic game(seed_for<Classic>(Block::normal));
    game.press(Control::hard_drop);
    game.press(Control::soft_drop);
    game.advance(499ms);
    EXPECT_EQ(falling_in(game).cell.row, 1);
}

// The same figures hold in the Linux and the Windows build.
TEST(G2, ASeedGivesAKnownGame) {
    Classic classic(2027);
    classic.advance(1h);
    EXPECT_EQ(classic.result().lasted, 22500ms);
    Arcade arcade(2027);
    arcade.advance(1h);
    EXPECT_EQ(arcade.result().lasted, 22865ms);
    EXPECT_EQ(arcade.result().score, 120);
}

} // namespace
} // namespace unitris

#include "wells.hpp"

#include <gtest/gtest.h>

namespace unitris {
namespace {

using namespace std::chrono_literals;

/// Classic, with a normal block at the entrance.
struct Steered {
    explicit Steered(const Well& well = {}) : game(seed_for<Classic>(Block::normal), well) {}

    int column() const { return falling_in(game).cell.column; }
    int column_at(Millis time) {
        game.advance(time);
        return column();
    }
    void grab() { game.grab(falling_in(game).cell); }

    Classic game;
};

TEST(U5, ArrowsMoveTheBlockAsFarAsTheWalls) {
    Steered play;
    for (const int expected : {2, 1, 0, 0}) {
        tap(play.game, Control::left);
        EXPECT_EQ(play.column(), expected);
    }
    for (const int expected : {1, 2, 3, 4, 5, 5}) {
        tap(play.game, Control::right);
        EXPECT_EQ(play.column(), expected);
    }
}

TEST(U5, ABlockPassesOverAStackButNotIntoIt) {
    Steered above(stack_in(2, 10));
    above.game.advance(250ms);
    tap(above.game, Control::left);
    EXPECT_EQ(above.column(), 2);

    Steered beside(stack_in(2, 10));
    beside.game.advance(500ms);
    beside.game.press(Control::left);
    EXPECT_EQ(beside.column_at(2s), 3);
}

TEST(Repeat, AHeldArrowRepeatsAtTheGamesOwnRate) {
    Steered play;
    play.game.press(Control::left);
    play.game.press(Control::left); // The system's repeat.
    EXPECT_EQ(play.column_at(169ms), 2);
    EXPECT_EQ(play.column_at(170ms), 1);
    EXPECT_EQ(play.column_at(229ms), 1);
    EXPECT_EQ(play.column_at(230ms), 0);
}

TEST(Repeat, OfTwoHeldArrowsTheLaterWinsUntilItIsReleased) {
    Steered play;
    play.game.press(Control::left);
    play.game.advance(100ms);
    play.game.press(Control::right);
    EXPECT_EQ(play.column_at(1s), 5);
    play.game.release(Control::right);
    EXPECT_EQ(play.column_at(1169ms), 5);
    EXPECT_EQ(play.column_at(2s), 0);
}

TEST(G3, NoKeySticksOnceAllAreReleased) {
    Steered play;
    play.game.press(Control::left);
    play.game.release_all();
    EXPECT_EQ(play.column_at(2s), 2);
}

TEST(U7, TheBlockFollowsTheTraceAsFarAsTheWalls) {
    Steered play;
    play.grab();
    for (const auto& [trace, block] : {std::pair{1, 1}, {40, 5}, {4, 4}, {-9, 0}}) {
        play.game.drag_to(trace);
        EXPECT_EQ(play.column(), block);
    }
}

TEST(U7, AFastDragNeverCarriesTheBlockThroughAStack) {
    Steered play(stack_in(1, 11));
    play.game.advance(250ms);
    play.grab();
    play.game.drag_to(0);
    EXPECT_EQ(play.column(), 2);
}

TEST(U7, AClickThatMissesTheFallingBlockDoesNothing) {
    Steered play(stack_in(1, 3));
    for (const Cell cell : all_cells) {
        if (cell != entrance)
            play.game.grab(cell);
    }
    play.game.drag_to(0);
    EXPECT_FALSE(play.game.dragged());
    EXPECT_EQ(play.column(), 3);
}

TEST(U8, ArrowsDoNothingUntilTheTraceIsReleased) {
    Steered play;
    play.grab();
    play.game.press(Control::left);
    EXPECT_EQ(play.column_at(1s), 3);
    play.game.release(Control::left);
    play.game.let_go();
    play.game.drag_to(5);
    tap(play.game, Control::left);
    EXPECT_EQ(play.column(), 2);
}

TEST(U8, TheTraceVanishesWhenItsBlockLands) {
    Steered play;
    play.grab();
    play.game.advance(2999ms);
    EXPECT_TRUE(play.game.dragged());
    play.game.advance(3s);
    EXPECT_FALSE(play.game.dragged());
}

TEST(U9, ASpecialBlocksTraceMovesNothingAndVanishesWithIt) {
    Classic game(seed_for<Classic>(Block::special, 4));
    game.grab({4, 0});
    game.drag_to(0);
    game.advance(2999ms);
    EXPECT_TRUE(game.dragged());
    EXPECT_EQ(falling_in(game).cell, (Cell{4, 11}));
    game.advance(3s);
    EXPECT_FALSE(game.dragged());
}

} // namespace
} // namespace unitris

#include "wells.hpp"

#include <gtest/gtest.h>

namespace unitris {
namespace {

using namespace std::chrono_literals;

/// Arcade, with colour '0' at the entrance.
struct Dropped {
    explicit Dropped(const std::vector<std::string_view>& picture = {})
        : game(seed_for<Arcade>(arcade_blocks[0]), well_of(picture)) {}

    /// Hard-drops it and waits for the next; gives the points that clearing earned.
    int drop() {
        const int before = game.result().score + 2 * game.well().landing(entrance).row;
        tap(game, Control::hard_drop);
        while (game.clearing())
            game.advance(game.deadline());
        return game.result().score - before;
    }

    Arcade game;
};

TEST(Arcade, ThreeOfAColourClearInAnyDirection) {
    using Picture = std::vector<std::string_view>;
    for (const auto& [before, after] : {std::pair<Picture, Picture>{{".00..."}, {}},
                                        {{"...0..", "...0.."}, {}},
                                        {{".....0", "....01", "....21"}, {".....1", "....21"}},
                                        {{".0....", ".10...", ".21..."}, {".1....", ".21..."}}}) {
        Dropped play(before);
        play.drop();
        EXPECT_EQ(play.game.well(), well_of(after));
    }
}

TEST(Arcade, TwoOfAColourAndMixedRunsStay) {
    Dropped play({".10.1."});
    EXPECT_EQ(play.drop(), 0);
    EXPECT_EQ(play.game.well(), well_of({".1001."}));
}

TEST(Arcade, ALongerRunEarnsMore) {
    EXPECT_EQ(Dropped({".00..."}).drop(), 60);
    EXPECT_EQ(Dropped({".00.00"}).drop(), 100);
}

TEST(Arcade, AFullRowClearsWhateverItsColours) {
    Dropped play({"4.....", "123.12"});
    EXPECT_EQ(play.drop(), 30);
    EXPECT_EQ(play.game.well(), well_of({"4....."}));
}

TEST(Arcade, WhatFallsIntoPlaceClearsWithAChainBonus) {
    Dropped play({".11...", "100..."});
    EXPECT_EQ(play.drop(), 60 + 60 * 4);
    EXPECT_EQ(play.game.well(), Well());
    EXPECT_EQ(play.game.result().longest_chain, 2);
}

TEST(Arcade, ThePreviewIsTheBlockThatComes) {
    Dropped play;
    for (int block = 0; block < 10; ++block) {
        const Block promised = play.game.next();
        play.drop();
        EXPECT_EQ(falling_in(play.game).block, promised);
    }
}

TEST(Arcade, TheShadowIsWhereAHardDropLands) {
    Dropped play({"..1...", "..2..."});
    EXPECT_EQ(play.game.shadow(), (Cell{3, 11}));
    tap(play.game, Control::left);
    EXPECT_EQ(play.game.shadow(), (Cell{2, 9}));
    tap(play.game, Control::hard_drop);
    EXPECT_EQ(play.game.well(), well_of({"..0...", "..1...", "..2..."}));
    EXPECT_EQ(play.game.result().score, 18);
}

TEST(Arcade, SoftDropIsFastOnlyWhileHeld) {
    Dropped play;
    play.game.press(Control::soft_drop);
    play.game.advance(3 * Arcade::soft_pace);
    EXPECT_EQ(falling_in(play.game).cell.row, 4);
    EXPECT_EQ(play.game.result().score, 4);
    play.game.release(Control::soft_drop);
    play.game.advance(4 * Arcade::soft_pace + 249ms);
    EXPECT_EQ(falling_in(play.game).cell.row, 5);
}

TEST(Arcade, NoKeyDropsADraggedBlock) {
    Dropped play;
    play.game.grab(entrance);
    play.game.press(Control::hard_drop);
    play.game.press(Control::soft_drop);
    play.game.advance(499ms);
    EXPECT_EQ(falling_in(play.game).cell.row, 1);
}

TEST(Arcade, ThePaceRisesByLevel) {
    for (int level = 1; level < 30; ++level)
        EXPECT_LT(Arcade::pace_at(level + 1), Arcade::pace_at(level));
    EXPECT_GT(Arcade::pace_at(1000), 0ms);

    Dropped play;
    play.game.advance(Arcade::level_length + 1s);
    while (falling_in(play.game).cell.row != 1)
        play.game.advance(play.game.deadline());
    EXPECT_EQ(play.game.result().level, 2);
    EXPECT_EQ(play.game.deadline() - play.game.now(), Arcade::pace_at(2));
}

} // namespace
} // namespace unitris

#include "tests/bot.hpp"

#include <gtest/gtest.h>

namespace pacman {
namespace {

TEST(WholeGame, ASimulatedPlayerClearsLevelsOnEveryBoard) {
    for (std::size_t board = 0; board < boards.size(); ++board) {
        int cleared = 0;
        for (std::uint64_t seed = 1; seed <= 10 && cleared < 2; ++seed) {
            State state = new_game({.board = board}, seed);
            bot_plays(state, seconds(1200), 3);
            cleared += state.level - 1;
        }
        EXPECT_GE(cleared, 2) << boards[board].name;
    }
}

// Both systems' builds must reach these figures. A change to the rules changes them.
TEST(WholeGame, G2_ASeedGivesTheSameGameEverywhere) {
    State state = new_game({}, 1);
    bot_plays(state, seconds(150));
    EXPECT_EQ(
        std::tuple(state.score, state.level, state.lives, state.draws, state.player.place.x, state.player.place.y),
        std::tuple(9920, 3, 1, 183U, 60'000, 17'960));
}

} // namespace
} // namespace pacman

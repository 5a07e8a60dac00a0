#include "rules/ghosts.hpp"
#include "rules/pace.hpp"
#include "tests/arena.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace pacman {
namespace {

State chasing() {
    State state = arena();
    state.wave_ticks = seconds(8);
    state.player.place = centre_of({12, 7});
    state.player.heading = Direction::left;
    return state;
}

TEST(Ghosts, P13_EachHuntsInItsOwnWay) {
    State state = chasing();
    let_out(state, {6, 3}, Direction::right);
    EXPECT_EQ(target_of(state, Hunter::chaser), (Vec{12, 7}));
    EXPECT_EQ(target_of(state, Hunter::ambusher), (Vec{8, 7}));
    EXPECT_EQ(target_of(state, Hunter::flanker), (Vec{14, 11}));
    let_out(state, {4, 7}, Direction::right, Hunter::wanderer);
    EXPECT_EQ(target_of(state, Hunter::wanderer), (Vec{12, 7}));
    let_out(state, {5, 7}, Direction::right, Hunter::wanderer);
    EXPECT_EQ(target_of(state, Hunter::wanderer), (Vec{0, 8}));
}

TEST(Ghosts, P13_AtAJunctionAGhostTakesTheWayNearestItsTarget) {
    for (const auto& [wave, way] : {std::pair(seconds(8), Direction::down), std::pair(0, Direction::right)}) {
        State state = chasing();
        state.wave_ticks = wave;
        const Ghost& ghost = let_out(state, {11, 1}, Direction::right);
        step(state);
        EXPECT_EQ(ghost.heading, way);
    }
}

TEST(Ghosts, P13_ScatterAndChaseAlternateAndEachChangeTurnsThemRound) {
    State state = arena();
    std::vector<int> changes;
    EXPECT_TRUE(is_scatter(state));
    for (int tick = 1; tick <= seconds(200); ++tick) {
        const bool was_scatter = is_scatter(state);
        const Ghost& ghost = let_out(state, {4, 7}, Direction::right);
        step(state);
        ASSERT_EQ(ghost.heading == Direction::left, is_scatter(state) != was_scatter);
        if (ghost.heading == Direction::left)
            changes.push_back(tick);
    }
    EXPECT_EQ(changes,
              (std::vector{seconds(7), seconds(27), seconds(34), seconds(54), seconds(59), seconds(79), seconds(84)}));
}

TEST(Ghosts, P14_SpeedsAtLevelOne) {
    State state = arena();
    const Ghost& ghost = let_out(state, {2, 7}, Direction::right, Hunter::flanker);
    run(state, seconds(1), press(Direction::right));
    EXPECT_DOUBLE_EQ(1.0 * state.player.place.x / steps_a_tile, 1 + 7.6);
    EXPECT_DOUBLE_EQ(1.0 * ghost.place.x / steps_a_tile, 2 + 7.1);
}

TEST(Ghosts, HarderDifficultiesHaveFasterGhostsAndShorterFright) {
    for (std::size_t difficulty = 1; difficulty < difficulties.size(); ++difficulty) {
        const State easier = new_game({.difficulty = difficulty - 1}, 1);
        const State harder = new_game({.difficulty = difficulty}, 1);
        EXPECT_GT(ghost_speed(harder, harder.ghosts[0]), ghost_speed(easier, easier.ghosts[0]));
        EXPECT_LT(fright_length(harder), fright_length(easier));
    }
}

RC_GTEST_PROP(Ghosts, P14_AnEatenGhostGoesHomeAndComesOutAgain, (std::uint64_t seed)) {
    State state = new_game({.board = *rc::gen::inRange<std::size_t>(0, boards.size())}, seed);
    state.phase = Phase::playing;
    state.player.place = {}; // In the wall, out of harm's way.
    Ghost& ghost = let_out(state, {1, 1}, Direction::up);
    ghost.errand = Ghost::Errand::going_home;
    const auto becomes = [&](Ghost::Errand errand) {
        for (int tick = 0; tick < seconds(12) && ghost.errand != errand; ++tick)
            step(state);
        return ghost.errand == errand;
    };
    RC_ASSERT(becomes(Ghost::Errand::resting));
    RC_ASSERT(state.maze.at(ghost.tile(state.maze)) == Tile::house);
    RC_ASSERT(becomes(Ghost::Errand::roaming));
    run(state, seconds(9));
    for (const Ghost& each : state.ghosts)
        RC_ASSERT(each.errand == Ghost::Errand::roaming);
}

} // namespace
} // namespace pacman

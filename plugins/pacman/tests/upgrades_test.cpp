#include "tests/arena.hpp"

#include <gtest/gtest.h>

#include <set>

namespace pacman {
namespace {

TEST(Upgrades, P4_P5_EveryFiveSecondsEachRoamingGhostMayDropOne) {
    State state = arena();
    let_out(state, {4, 7}, Direction::right);
    let_out(state, {8, 7}, Direction::right, Hunter::flanker);
    state.ghosts[slot(Hunter::wanderer)].errand = Ghost::Errand::going_home;
    std::map<int, int> drops_by_column;
    std::set<Upgrade> kinds;
    int both = 0;
    for (state.play_ticks = 1; state.play_ticks <= seconds(5) * 2000; ++state.play_ticks) {
        drop_upgrades(state, {});
        if (state.pickups.empty())
            continue;
        ASSERT_EQ(state.play_ticks % seconds(5), 0);
        both += state.pickups.size() == 2 ? 1 : 0;
        for (const Pickup& pickup : std::exchange(state.pickups, {})) {
            ++drops_by_column[pickup.tile.x];
            kinds.insert(pickup.upgrade);
        }
    }
    EXPECT_EQ(drops_by_column.size(), 2U);
    EXPECT_NEAR(drops_by_column[4], 500, 60);
    EXPECT_NEAR(drops_by_column[8], 500, 60);
    EXPECT_NEAR(both, 125, 35);
    EXPECT_EQ(kinds.size(), 6U);
}

TEST(Upgrades, OneThatIsLeftLyingVanishes) {
    State state = arena();
    state.pickups.push_back({Upgrade::life, {5, 1}, 10});
    run(state, 9);
    EXPECT_EQ(state.pickups.size(), 1U);
    step(state);
    EXPECT_TRUE(state.pickups.empty());
}

TEST(Upgrades, P5_SpeedIsHalfAsFastAgainUntilItExpires) {
    State state = arena();
    feed(state, Upgrade::speed);
    EXPECT_TRUE(state.pickups.empty());
    run(state, seconds(1), press(Direction::right));
    EXPECT_DOUBLE_EQ(1.0 * state.player.place.x / steps_a_tile, 1 + 7.6 * 1.5);
    run(state, seconds(7) - 2);
    EXPECT_TRUE(state.has(Upgrade::speed));
    step(state);
    EXPECT_FALSE(state.has(Upgrade::speed));
}

TEST(Upgrades, P5_FrozenGhostsStandStillAndStillBite) {
    State state = arena();
    const Ghost& ghost = let_out(state, {4, 7}, Direction::right);
    feed(state, Upgrade::freeze);
    run(state, seconds(3));
    EXPECT_EQ(ghost.place, centre_of({4, 7}));
    collide(state);
    EXPECT_EQ(state.phase, Phase::dying);
}

TEST(Upgrades, P5_AShieldSendsOneGhostHome) {
    State state = arena();
    feed(state, Upgrade::shield);
    collide(state);
    EXPECT_EQ(state.phase, Phase::playing);
    EXPECT_EQ(state.ghosts[0].errand, Ghost::Errand::going_home);
    EXPECT_EQ(state.score, 0);
    collide(state, Hunter::ambusher);
    EXPECT_EQ(state.phase, Phase::dying);
}

TEST(Upgrades, P5_AMagnetPullsDotsWithinThreeTilesButNoEnergizer) {
    State state = arena();
    state.maze.set({4, 1}, Tile::dot);
    state.maze.set({5, 1}, Tile::dot);
    state.maze.set({1, 2}, Tile::energizer);
    feed(state, Upgrade::magnet);
    EXPECT_EQ(state.score, 10);
    EXPECT_EQ(state.maze.at({4, 1}), Tile::path);
}

TEST(Upgrades, P5_AnExtraLife) {
    State state = arena();
    feed(state, Upgrade::life);
    feed(state, Upgrade::life);
    EXPECT_EQ(state.lives, 5);
}

TEST(Upgrades, P5_DifferentOnesWorkTogether) {
    State state = arena();
    for (const Upgrade upgrade : {Upgrade::double_points, Upgrade::magnet, Upgrade::shield, Upgrade::freeze})
        feed(state, upgrade);
    state.maze.set({3, 1}, Tile::dot);
    feed(state, Tile::energizer);
    collide(state);
    EXPECT_EQ(state.score, 2 * (10 + 50 + 200));
    EXPECT_TRUE(state.has(Upgrade::shield)); // A frightened ghost doesn't use it up.
}

TEST(Upgrades, OneTakenAgainAddsTimeUpToDoubleButNoStrength) {
    State state = arena();
    const int& left = state.upgrade_ticks[slot(Upgrade::double_points)];
    feed(state, Upgrade::double_points);
    run(state, seconds(3));
    feed(state, Upgrade::double_points);
    EXPECT_EQ(left, seconds(17) - 2);
    feed(state, Upgrade::double_points);
    EXPECT_EQ(left, seconds(20) - 1);
    feed(state, Tile::dot);
    EXPECT_EQ(state.score, 20);
}

TEST(Upgrades, DeathAndANewLevelEndThemAndFright) {
    for (const Phase phase : {Phase::dying, Phase::cleared}) {
        State state = arena();
        feed(state, Upgrade::speed);
        feed(state, Tile::energizer);
        state.pickups.push_back({Upgrade::life, {5, 1}, seconds(100)});
        state.phase = phase;
        run(state, seconds(2));
        EXPECT_EQ(state.phase, Phase::ready);
        EXPECT_FALSE(state.has(Upgrade::speed) || state.fright_ticks > 0 || state.ghosts[1].frightened);
        EXPECT_TRUE(state.pickups.empty());
    }
}

} // namespace
} // namespace pacman

#include "rules/pace.hpp"
#include "tests/arena.hpp"

#include <gtest/gtest.h>

namespace pacman {
namespace {

TEST(Scoring, P2_TheGameWaitsForADirection) {
    State state = new_game({}, 1);
    EXPECT_FALSE(needs_tick(state, {}));
    run(state, 100);
    EXPECT_EQ(state.play_ticks, 0);
    EXPECT_EQ(state.ghosts, new_game({}, 1).ghosts);
    step(state, press(Direction::left));
    EXPECT_EQ(state.phase, Phase::playing);
}

TEST(Scoring, P14_DotsEnergizersAndGhosts) {
    State state = arena();
    feed(state, Tile::dot);
    EXPECT_EQ(state.score, 10);
    feed(state, Tile::energizer);
    EXPECT_EQ(state.score, 60);
    std::vector<std::int64_t> points;
    for (const Hunter hunter : hunters) {
        const std::int64_t before = state.score;
        collide(state, hunter);
        points.push_back(state.score - before);
        EXPECT_EQ(state.ghosts[slot(hunter)].errand, Ghost::Errand::going_home);
    }
    EXPECT_EQ(points, (std::vector<std::int64_t>{200, 400, 800, 1600}));
}

TEST(Scoring, P14_FrightLastsSixSecondsAndWarns) {
    State state = arena();
    feed(state, Tile::energizer);
    const int wave = state.wave_ticks;
    run(state, seconds(4) - 1);
    EXPECT_FALSE(fright_is_ending(state));
    run(state, seconds(2));
    EXPECT_TRUE(fright_is_ending(state) && state.ghosts[0].frightened);
    step(state);
    EXPECT_FALSE(fright_is_ending(state) || state.ghosts[0].frightened);
    EXPECT_EQ(state.wave_ticks, wave);
}

TEST(Scoring, AnEnergizerDuringFrightStartsItAndThePointsAfresh) {
    State state = arena();
    feed(state, Tile::energizer);
    collide(state);
    run(state, 10);
    feed(state, Tile::energizer);
    EXPECT_EQ(state.fright_ticks, seconds(6));
    EXPECT_FALSE(state.ghosts[0].frightened); // Only its eyes are out.
    collide(state, Hunter::ambusher);
    EXPECT_EQ(state.score, 50 + 200 + 50 + 200);
}

TEST(Scoring, P14_ThreeLives) {
    State state = arena();
    for (const Phase next : {Phase::ready, Phase::ready, Phase::over}) {
        state.phase = Phase::playing;
        collide(state);
        EXPECT_EQ(state.phase, Phase::dying);
        run(state, dying_ticks);
        EXPECT_EQ(state.phase, next);
    }
    EXPECT_FALSE(needs_tick(state, press(Direction::left)));
}

TEST(Scoring, P14_OneMoreLifeAtTenThousand) {
    State state = arena();
    for (const auto& [score, lives] : {std::pair(9980, 3), {9990, 4}, {10'000, 4}, {19'990, 4}}) {
        state.score = score;
        feed(state, Tile::dot);
        EXPECT_EQ(state.lives, lives) << score;
    }
}

TEST(Scoring, P12_ClearingAMazeLeadsToANewAndFasterLevel) {
    State state = new_game({}, 1);
    for (int level = 2; level <= 20; ++level) {
        const State before = state;
        std::ranges::replace_if(
            state.maze.tiles, [](char tile) { return tile == '.' || tile == 'o'; }, '_');
        state.phase = Phase::playing;
        feed(state, Tile::dot);
        run(state, cleared_ticks);
        ASSERT_EQ(state.level, level);
        EXPECT_EQ(state.phase, Phase::ready);
        EXPECT_NE(state.maze, before.maze);
        EXPECT_GT(player_speed(state), player_speed(before));
        EXPECT_GT(ghost_speed(state, state.ghosts[0]), ghost_speed(before, before.ghosts[0]));
    }
}

TEST(Scoring, P7_TheAnimationStepAloneTurnsTheFrames) {
    State state = arena();
    move_player(state, press(Direction::right));
    EXPECT_EQ(state.player.stride + state.sway, 0);
    animate(state, {});
    EXPECT_EQ(state.player.stride, 1);
    EXPECT_EQ(state.sway, 1);
    state.phase = Phase::dying;
    animate(state, {});
    EXPECT_EQ(state.scene_ticks, 1);
}

} // namespace
} // namespace pacman

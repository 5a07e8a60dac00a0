#include "rules/pace.hpp"
#include "tests/arena.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace pacman {
namespace {

/// The arena at every pair of speeds that levels, difficulties and the speed upgrade can give.
std::vector<State> at_every_speed() {
    std::vector<State> states;
    std::set<std::pair<int, int>> seen;
    for (std::size_t difficulty = 0; difficulty < difficulties.size(); ++difficulty) {
        State state = arena({.difficulty = difficulty});
        for (state.level = 1; state.level < 5000; ++state.level) { // Speeds stop changing before this.
            for (const int boost : {0, seconds(1000)}) {
                state.upgrade_ticks[slot(Upgrade::speed)] = boost;
                if (seen.emplace(player_speed(state), ghost_speed(state, {{}, Ghost::Errand::roaming})).second)
                    states.push_back(state);
            }
        }
    }
    return states;
}

const std::vector<State>& every_speed() {
    static const std::vector<State> states = at_every_speed();
    return states;
}

/// Along the top row, `steps` before the opening at column 9. The one before that is at column 1.
State approaching(State state, int steps) {
    state.player.place = centre_of({9, 1}) - Vec{steps, 0};
    state.player.heading = Direction::right;
    return state;
}

bool turns_down(State state, const Controls& at_first, const Controls& later = {}) {
    step(state, at_first);
    while (state.player.heading == Direction::right && state.player.place.x < 10 * steps_a_tile)
        step(state, later);
    return state.player.heading == Direction::down && state.player.place.x == 9 * steps_a_tile;
}

TEST(Steering, P15_AnEarlyTurnIsTakenAndATooEarlyOneForgotten) {
    kit::Random random(1);
    for (const State& state : every_speed()) {
        for (const int early : {0, random.between(1, 2 * steps_a_tile), 2 * steps_a_tile})
            ASSERT_TRUE(turns_down(approaching(state, early), press(Direction::down))) << state.level << ' ' << early;
        ASSERT_FALSE(turns_down(approaching(state, 3 * steps_a_tile), press(Direction::down))) << state.level;
    }
}

TEST(Steering, AHeldKeyIsNotForgottenAndASlightlyLateOneCounts) {
    const Controls held{std::nullopt, Direction::down};
    EXPECT_TRUE(turns_down(approaching(arena(), 6 * steps_a_tile), held, held));
    EXPECT_TRUE(turns_down(approaching(arena(), -steps_a_tile / 4), press(Direction::down)));
    EXPECT_FALSE(turns_down(approaching(arena(), -steps_a_tile / 2), press(Direction::down)));
}

TEST(Steering, P15_ReversingIsInstant) {
    kit::Random random(2);
    for (const State& speed : every_speed()) {
        State state = approaching(speed, random.between(0, steps_a_tile));
        const int before = state.player.place.x;
        step(state, press(Direction::left));
        ASSERT_EQ(state.player.place.x, before - player_speed(state));
    }
}

TEST(Steering, P15_HeadOnTheyAlwaysMeet) {
    kit::Random random(3);
    for (const State& speed : every_speed()) {
        for (const bool frightened : {false, true}) {
            State state = approaching(speed, 6 * steps_a_tile + random.between(0, steps_a_tile));
            Ghost& ghost = let_out(state, {6, 1}, Direction::left);
            ghost.frightened = frightened;
            while (state.phase == Phase::playing && ghost.has_body()) {
                step(state);
                ASSERT_LT(state.player.place.x, ghost.place.x) << state.level;
            }
        }
    }
}

TEST(Steering, P15_TheyMeetAcrossTheTunnelsSeam) {
    State state = arena();
    state.player.place = centre_of({0, 5});
    let_out(state, {20, 5}, Direction::right).place.x += steps_a_tile / 2;
    step(state);
    EXPECT_EQ(state.phase, Phase::dying);
}

RC_GTEST_PROP(Steering, P15_WhateverIsPressedNobodyEntersAWallOrSwapsPlaces, (std::uint64_t seed)) {
    State state = new_game({.board = *rc::gen::inRange<std::size_t>(0, 2)}, seed);
    state.level = *rc::gen::inRange(1, 200);
    state.lives = 100;
    const int boost = *rc::gen::element(0, 10);
    kit::Random random(seed);
    for (int tick = 0; tick < 1200; ++tick) {
        state.upgrade_ticks[slot(Upgrade::speed)] = boost;
        const Vec player = state.player.place;
        const auto ghosts = state.ghosts;
        const bool was_playing = state.phase == Phase::playing;
        step(state, random.chance(1, 6) ? press(directions[random.index(4)]) : Controls{});

        bool sound = state.maze.is_open(state.player.tile(state.maze));
        for (std::size_t index = 0; index < ghosts.size(); ++index) {
            const Ghost& ghost = state.ghosts[index];
            const Vec was = offset_between(state.maze, player, ghosts[index].place);
            const Vec is = offset_between(state.maze, state.player.place, ghost.place);
            const bool swapped = std::abs(is.x) + std::abs(is.y) < 2 * steps_a_tile && was.x * is.x + was.y * is.y <= 0;
            sound &= state.maze.at(ghost.tile(state.maze)) != Tile::wall;
            sound &= !(was_playing && state.phase == Phase::playing && ghost.has_body() && swapped);
        }
        if (!sound)
            RC_FAIL("at tick " + std::to_string(tick));
    }
}

} // namespace
} // namespace pacman

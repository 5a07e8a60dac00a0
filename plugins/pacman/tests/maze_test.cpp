#include "tests/arena.hpp"
#include "tests/maze_faults.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

namespace pacman {
namespace {

TEST(Maze, P2_FiveSizesWithTheMiddleOneByDefault) {
    EXPECT_EQ(boards.front().size, (Vec{15, 15}));
    EXPECT_EQ(boards.back().size, (Vec{59, 40}));
    EXPECT_EQ(new_game({}, 1).maze.size, (Vec{29, 31}));
}

// RapidCheck runs this a hundred times: 3000 seeds at every size.
RC_GTEST_PROP(Maze, P12_HoldsAtEverySize, (std::uint64_t seed)) {
    for (const Board& board : boards) {
        for (std::uint64_t next = 0; next < 30; ++next)
            RC_ASSERT(fault_of(generate_maze(board.size, seed + next)) == "");
    }
}

TEST(Maze, TheInspectorSeesFaults) {
    const auto fault_with = [](const std::vector<Vec>& tiles, Tile kind) {
        Maze maze = arena().maze;
        maze.set({19, 7}, Tile::path);
        for (const Vec tile : tiles)
            maze.set(tile, kind);
        return fault_of(maze);
    };
    EXPECT_EQ(fault_with({{1, 2}, {19, 2}, {1, 6}, {19, 6}}, Tile::energizer), "");
    EXPECT_EQ(fault_with({}, Tile::wall), "not four energizers");
    EXPECT_EQ(fault_with({{1, 1}}, Tile::dot), "not mirrored");
    EXPECT_EQ(fault_with({{4, 1}, {16, 1}}, Tile::wall), "a dead end");
    EXPECT_EQ(fault_with({{10, 2}}, Tile::path), "a wide path");
    EXPECT_EQ(fault_with({{0, 5}, {20, 5}}, Tile::wall), "no tunnel");
}

TEST(Maze, SeedsGiveDifferentMazes) {
    for (const Board& board : boards) {
        std::set<std::string> seen;
        for (std::uint64_t seed = 0; seed < 50; ++seed)
            seen.insert(generate_maze(board.size, seed).tiles);
        EXPECT_GE(seen.size(), 40U) << board.name;
    }
}

TEST(Maze, P12_TheTunnelLeadsRoundBothWays) {
    State state = arena();
    state.player.place = centre_of({1, 5});
    run(state, 30, press(Direction::left));
    EXPECT_EQ(state.player.place, centre_of({19, 5}));
    run(state, 30, press(Direction::right));
    EXPECT_EQ(state.player.place, centre_of({1, 5}));
}

} // namespace
} // namespace pacman

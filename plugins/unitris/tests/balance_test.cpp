// Arcade's tuning. To see the medians after changing it: unitris_tests --gtest_filter='Balance.*'
#include "simulated_player.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

namespace unitris {
namespace {

constexpr Skill beginner{.reaction_ms = 700, .tap_ms = 240, .slips = 25, .minds_colours = true, .hard_drops = false};
constexpr Skill regular{.reaction_ms = 420, .tap_ms = 150, .slips = 10, .minds_colours = true, .hard_drops = true};
constexpr Skill expert{.reaction_ms = 220, .tap_ms = 95, .slips = 3, .minds_colours = true, .hard_drops = true};

struct Medians {
    double seconds;
    int score;
};

Medians medians_of(const char* name, const Skill& skill) {
    std::vector<double> seconds;
    std::vector<int> scores;
    for (std::uint64_t seed = 0; seed < 31; ++seed) {
        const Result result = SimulatedPlayer(skill, seed).play();
        seconds.push_back(std::chrono::duration<double>(result.lasted).count());
        scores.push_back(result.score);
    }
    std::ranges::sort(seconds);
    std::ranges::sort(scores);
    const Medians found{seconds[seconds.size() / 2], scores[scores.size() / 2]};
    std::cout << name << ": " << found.seconds << " s, " << found.score << " points\n";
    return found;
}

TEST(Balance, ABeginnerLastsAMinuteOrTwoAndSkillPays) {
    const Medians first = medians_of("beginner", beginner);
    const Medians second = medians_of("regular", regular);
    const Medians third = medians_of("expert", expert);
    EXPECT_GT(first.seconds, 60);
    EXPECT_LT(first.seconds, 120);
    EXPECT_GT(second.seconds, first.seconds * 1.3);
    EXPECT_GT(third.seconds, second.seconds * 1.3);
    EXPECT_GT(second.score, first.score * 3);
    EXPECT_GT(third.score, second.score * 3);
}

TEST(Balance, MindingTheColoursPaysBetterThanFillingRows) {
    Skill only_rows = regular;
    only_rows.minds_colours = false;
    EXPECT_GT(medians_of("regular", regular).score, medians_of("rows only", only_rows).score * 1.3);
}

} // namespace
} // namespace unitris

#include "rules/round.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace target {
namespace {

using namespace std::chrono_literals;

/// A round and its clock.
struct Player {
    explicit Player(std::uint64_t seed = 1, const Preset& preset = classic, Field field = {1920, 1080})
        : round(preset, field, seed) {}

    /// Until the phase changes; gives how long that took.
    Millis wait() {
        const Millis start = std::exchange(now, round.deadline().value_or(now));
        round.advance(now);
        return now - start;
    }

    void wait_for_target() {
        do
            wait();
        while (round.phase() != Phase::showing && round.deadline());
    }

    void shoot(double right, double down, Millis after = 100ms) {
        round.click({round.centre().x + right, round.centre().y + down}, now += after);
    }

    Round round;
    Millis now{};
};

int score_of(double right, double down) {
    Player player;
    player.wait();
    player.shoot(right, down);
    return player.round.result().shots.at(0).score;
}

RC_GTEST_PROP(T2, TargetsComeAfterOneToThreeSecondsWhollyOnTheScreen, (std::uint64_t seed)) {
    const Field field{*rc::gen::inRange(240, 8000), *rc::gen::inRange(240, 5000)};
    const Preset& preset = presets[*rc::gen::inRange<std::size_t>(0, presets.size())];
    const double radius = preset.diameter / 2.0;
    Player player(seed, preset, field);
    for (int shot = 0; shot < preset.shots; ++shot) {
        const Millis waited = player.wait();
        RC_ASSERT(waited >= 1s && waited <= 3s);
        const Spot centre = player.round.centre();
        RC_ASSERT(centre.x >= radius && centre.x <= field.width - radius);
        RC_ASSERT(centre.y >= radius && centre.y <= field.height - radius);
        player.shoot(shot % 2 == 0 ? 0 : 999, 0);
        player.wait();
    }
}

TEST(T2, WaitsAndPlacesSpreadOverTheirWholeRange) {
    std::array<int, 4> by_wait{};
    std::array<int, 4> by_quarter{};
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        Player player(seed);
        ++by_wait.at(static_cast<std::size_t>((player.wait() - 1s) / 501ms));
        ++by_quarter.at((player.round.centre().x < 960 ? 0U : 1U) + (player.round.centre().y < 540 ? 0U : 2U));
    }
    for (std::size_t index = 0; index < 4; ++index) {
        EXPECT_NEAR(by_wait[index], 500, 80);
        EXPECT_NEAR(by_quarter[index], 500, 80);
    }
}

TEST(T3, AnUnshotTargetStaysASecondAndCostsNoShot) {
    Player player;
    player.wait();
    EXPECT_EQ(player.wait(), 1s);
    EXPECT_EQ(player.round.phase(), Phase::waiting);
    EXPECT_EQ(player.round.result(), (Result{.shots = {}, .let_pass = 1}));
}

TEST(T4, TheScoreFallsInProportionToTheDistance) {
    EXPECT_EQ(score_of(0, 0), 1000);
    EXPECT_EQ(score_of(1, 0), 987);
    EXPECT_EQ(score_of(0, -15), 800);
    EXPECT_EQ(score_of(-18, 24), 600);
    EXPECT_EQ(score_of(75, 0), 0);
    EXPECT_EQ(score_of(70, 70), 0);
}

TEST(T4, AMissIsAShotAndTheTargetStaysOutItsSecond) {
    Player player;
    player.wait();
    player.shoot(60, 60, 300ms);
    EXPECT_EQ(player.round.result().shots, (std::vector<Shot>{{0, 300ms, 0.8, 0.8}}));
    EXPECT_EQ(player.round.phase(), Phase::showing);
    EXPECT_EQ(player.wait(), 700ms);
    EXPECT_EQ(player.round.result().let_pass, 0);
}

TEST(T4, AMissedTargetCanStillBeHit) {
    Player player;
    player.wait();
    player.shoot(200, 0, 300ms);
    player.shoot(0, 0, 200ms);
    EXPECT_EQ(player.round.result().total(), 1000);
    EXPECT_EQ(player.round.result().mean_reaction(), 500ms);
}

TEST(T5, AHitStaysTwoSeconds) {
    Player player;
    player.wait();
    player.shoot(75, 0);
    EXPECT_EQ(player.round.phase(), Phase::scored);
    EXPECT_EQ(player.wait(), 2s);
    EXPECT_EQ(player.round.phase(), Phase::waiting);
}

TEST(T6, TenShotsEndTheRoundAndThereIsNoEleventh) {
    Player player;
    for (int shot = 0; shot < 9; ++shot) {
        player.wait_for_target();
        player.shoot(0, 15);
    }
    player.wait_for_target();
    EXPECT_FALSE(player.round.result().complete);
    player.shoot(500, 0);
    player.shoot(0, 0);
    EXPECT_TRUE(player.round.result().complete);
    player.wait();
    player.wait();
    EXPECT_EQ(player.round.phase(), Phase::over);
    EXPECT_EQ(player.round.result().shots.size(), 10U);
    EXPECT_EQ(player.round.result().total(), 7200);
}

TEST(T8, AClickWhileNoTargetWaitsIsNoShot) {
    Player player;
    player.shoot(0, 0);
    player.wait();
    player.shoot(0, 0, 1s);
    EXPECT_TRUE(player.round.result().shots.empty());
    player.wait();
    player.shoot(0, 0);
    player.shoot(0, 0);
    EXPECT_EQ(player.round.result().shots.size(), 1U);
}

TEST(T9, FiveUnshotTargetsInARowPause) {
    Player player;
    for (int target = 0; target < 5; ++target)
        player.wait_for_target();
    player.shoot(500, 0);
    player.round.advance(player.now += 1h);
    EXPECT_EQ(player.round.phase(), Phase::paused);
    EXPECT_EQ(player.round.result().let_pass, 9);

    player.round.resume(player.now);
    player.round.advance(player.now += 1h);
    EXPECT_EQ(player.round.result().let_pass, 14);
}

TEST(T9, APauseWithdrawsTheTargetWithoutCountingIt) {
    Player player;
    player.wait();
    player.round.pause();
    player.shoot(0, 0);
    player.round.resume(player.now);
    EXPECT_GE(player.wait(), 1s);
    EXPECT_EQ(player.round.result(), Result());
}

// The same figures hold in the Linux and the Windows build.
TEST(G2, ASeedGivesAKnownRound) {
    Player player(2027);
    EXPECT_EQ(player.wait(), 2370ms);
    EXPECT_EQ(player.round.centre(), (Spot{631, 268}));
    player.wait();
    EXPECT_EQ(player.wait(), 2314ms);
    EXPECT_EQ(player.round.centre(), (Spot{418, 143}));
}

RC_GTEST_PROP(G2, HowOftenTheClockIsReadChangesNothing, (std::uint64_t seed)) {
    Round coarse(classic, {400, 300}, seed);
    Round fine = coarse;
    Millis now{};
    for (const int gap : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 1500))) {
        for (int step = 0; step < gap; step += 7)
            fine.advance(now + Millis(step));
        now += Millis(gap);
        const Spot spot{static_cast<double>(gap % 400), static_cast<double>(gap * 7 % 300)};
        coarse.click(spot, now);
        fine.click(spot, now);
        RC_ASSERT(coarse.phase() == fine.phase());
        RC_ASSERT(coarse.result() == fine.result());
        RC_ASSERT(coarse.result().shots.size() <= 10U);
    }
}

} // namespace
} // namespace target

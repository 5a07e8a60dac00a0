#include "tests/contestant.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

namespace millionaire {
namespace {

constexpr int trials = 10'000;

std::size_t leader(const Votes& votes) {
    return static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin());
}

TEST(M9, EachLifelineWorksOnceAGameInAnyOrderAndStopsTheClock) {
    std::array order{Lifeline::fifty_fifty, Lifeline::phone, Lifeline::audience};
    do {
        Contestant player = at_question(4);
        for (const Lifeline lifeline : order) {
            player.act(lifeline_action(lifeline));
            EXPECT_EQ(player.quiz.phase(), Phase::helping);
            player.wait(duration_of(lifeline) + 1s);
        }
        EXPECT_EQ(player.turn().time_left, 27s);
        EXPECT_TRUE(player.turn().advice && player.turn().votes && !player.turn().removed.empty());

        player.answer_rightly();
        player.act(Action::confirm);
        for (const Lifeline lifeline : order)
            player.act(lifeline_action(lifeline));
        EXPECT_FALSE(player.turn().advice || player.turn().votes || !player.turn().removed.empty());
    } while (std::ranges::next_permutation(order).found);
}

TEST(M9, ThereAreNoneInTheQualifyingRound) {
    Contestant player = at_question(0);
    player.act(Action::phone);
    EXPECT_FALSE(player.quiz.used(Lifeline::phone));
}

TEST(M9, AKeyThatSkipsOneDoesNothingElse) {
    Contestant player = at_question(1);
    player.act(Action::phone);
    player.act(Action::pick_a);
    EXPECT_EQ(player.quiz.phase(), Phase::asking);
    EXPECT_TRUE(player.turn().picks.empty());
}

TEST(M10, TheFriendHelpsLessWithEachQuestion) {
    kit::Random random(10);
    int helped_before = trials;
    for (int level = 1; level <= top_level; ++level) {
        int helped = 0;
        int lost = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Advice advice = phone_friend({level, 2, {0, 1, 3}}, random);
            helped += advice.answer == 2U ? 1 : 0;
            lost += advice.answer ? 0 : 1;
        }
        EXPECT_NEAR(helped, 9500 - 500 * level, 180) << level;
        EXPECT_NEAR(lost, 250 + 250 * level, 180) << level;
        EXPECT_LT(helped, std::exchange(helped_before, helped));
    }
}

TEST(M11, TheAudienceIsWrongInProportionToTheLevel) {
    kit::Random random(11);
    for (int level = 1; level <= top_level; ++level) {
        int wrong = 0;
        for (int trial = 0; trial < trials; ++trial)
            wrong += leader(ask_audience({level, 2, {0, 1, 3}}, random)) == 2 ? 0 : 1;
        EXPECT_NEAR(wrong, 400 * level, 180) << level;
    }
}

TEST(M10M11, TheQuestionsOwnLevelIsWhatCounts) {
    const auto times_right = [](std::size_t number) {
        std::pair<int, int> friend_and_audience;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Contestant player = at_question(number, seed);
            for (const Action action : {Action::phone, Action::skip, Action::audience})
                player.act(action);
            friend_and_audience.first += player.turn().advice.value_or(Advice{}).answer == player.right() ? 1 : 0;
            friend_and_audience.second += leader(player.turn().votes.value_or(Votes{})) == player.right() ? 1 : 0;
        }
        return friend_and_audience;
    };
    EXPECT_NEAR(times_right(1).first, 180, 20);
    EXPECT_NEAR(times_right(12).first, 70, 20);
    EXPECT_NEAR(times_right(1).second, 192, 20);
    EXPECT_NEAR(times_right(12).second, 104, 20);
}

RC_GTEST_PROP(M11, TheVotesSumToAHundredAndOneAnswerLeads, (std::uint64_t seed)) {
    kit::Random random(seed);
    Puzzle puzzle{*rc::gen::inRange(1, top_level + 1), 0, {1, 2, 3}};
    puzzle.wrong.resize(*rc::gen::inRange<std::size_t>(1, 4));
    const Votes votes = ask_audience(puzzle, random);
    RC_ASSERT(std::accumulate(votes.begin(), votes.end(), 0) == 100);
    RC_ASSERT(std::ranges::min(votes) >= 0);
    RC_ASSERT(std::ranges::count(votes, votes[leader(votes)]) == 1);
}

RC_GTEST_PROP(M12, TwoWrongAnswersGoAndNobodyPicksThemAfter, (std::uint64_t seed)) {
    Contestant player = at_question(12, seed);
    for (const Action lifeline : {Action::fifty_fifty, Action::phone, Action::audience}) {
        player.act(lifeline);
        player.act(Action::skip);
    }
    const Turn& turn = player.turn();
    RC_ASSERT(std::set(turn.removed.begin(), turn.removed.end()).size() == 2U);
    for (const std::size_t gone : turn.removed) {
        RC_ASSERT(gone != player.right());
        RC_ASSERT(!player.quiz.allows(pick_action(gone)));
        RC_ASSERT(turn.advice && turn.advice->answer != gone);
        RC_ASSERT(turn.votes && (*turn.votes)[gone] == 0);
    }
}

TEST(M12, AChosenAnswerThatGoesIsNoLongerChosen) {
    Contestant player = at_question(1);
    player.pick({player.wrong()});
    player.act(Action::fifty_fifty);
    EXPECT_TRUE(player.turn().picks.empty());
}

} // namespace
} // namespace millionaire

#include "tests/contestant.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace millionaire {
namespace {

constexpr std::array<Money, 13> sums{0,      500,    1'000,   2'000,   5'000,   10'000,   20'000,
                                     40'000, 75'000, 125'000, 250'000, 500'000, 1'000'000};
constexpr std::array<Money, 12> safe_sums{0,     0,      1'000,  1'000,  1'000,  1'000,
                                          1'000, 40'000, 40'000, 40'000, 40'000, 40'000};

int points_for(std::size_t number, Millis thinking) {
    Contestant player = at_question(number);
    const int before = player.quiz.points();
    player.wait(thinking);
    player.answer_rightly();
    return player.quiz.points() - before;
}

TEST(M2, TheGameOpensWithFifteenSecondsToOrderFourItems) {
    Contestant player;
    player.wait(1h);
    player.act(Action::confirm);
    EXPECT_EQ(player.turn().question.solution.size(), 4U);
    player.wait(14'999ms);
    EXPECT_EQ(player.quiz.phase(), Phase::asking);
    player.wait(1ms);
    EXPECT_EQ(player.quiz.phase(), Phase::revealed);
    EXPECT_EQ(player.quiz.points(), 0);
}

TEST(M2, TheRightOrderEarnsMoreTheSoonerItComes) {
    EXPECT_EQ(points_for(0, 0s), 900);
    EXPECT_EQ(points_for(0, 7500ms), 600);
    EXPECT_EQ(points_for(0, 14'999ms), 300);
}

TEST(M2, EveryOtherOrderEarnsNothingAndTheGameGoesOn) {
    Picks order{0, 1, 2, 3};
    do {
        Contestant player = at_question(0);
        std::string picked;
        for (const std::size_t item : order)
            picked += player.turn().question.answers[item];
        player.answer(order);
        EXPECT_EQ(player.quiz.points(), picked == "firstsecondthirdfourth" ? 900 : 0);
        player.act(Action::confirm);
        EXPECT_EQ(player.turn().number, 1U);
    } while (std::ranges::next_permutation(order).found);
}

TEST(M2, AnItemIsPickedOnceAndCanBeTakenBack) {
    Contestant player = at_question(0);
    player.pick({2, 2, 0, 1});
    player.act(Action::confirm);
    player.act(Action::back);
    EXPECT_EQ(player.turn().picks, (Picks{2, 0}));
    EXPECT_EQ(player.quiz.phase(), Phase::asking);
}

TEST(M3, TwelveQuestionsOfRisingLevelHaveThirtySecondsEach) {
    for (std::size_t number = 1; number <= 12; ++number) {
        Contestant player = at_question(number);
        EXPECT_EQ(player.turn().question.text, std::to_string(number));
        EXPECT_EQ(player.turn().level, static_cast<int>(number));
        player.wait(29'999ms);
        EXPECT_EQ(player.quiz.phase(), Phase::asking);
        player.wait(1ms);
        EXPECT_EQ(player.quiz.phase(), Phase::over);
    }
}

TEST(M3, TheRightAnswerIsSpreadEvenlyOverTheLetters) {
    std::array<int, most_answers> times{};
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Contestant player = at_question(1, seed);
        for (; player.quiz.phase() == Phase::asking; player.act(Action::confirm)) {
            ASSERT_EQ(player.turn().question.answers[player.right()], "first");
            ++times[player.right()];
            player.answer_rightly();
        }
    }
    for (const int count : times)
        EXPECT_NEAR(count, 1500, 110);
}

TEST(M4, TwelveRightAnswersWinTheMillion) {
    Contestant player = at_question(12);
    player.answer_rightly();
    EXPECT_EQ(player.result(), (Result{900 + 300 * 78, 1'000'000, Ending::won}));
}

TEST(M5, PointsAreTheQuestionsWorthTimesAFallingMultiplier) {
    EXPECT_EQ(points_for(1, 0s), 300);
    EXPECT_EQ(points_for(1, 15s), 200);
    EXPECT_EQ(points_for(7, 3s), 7 * 280);
    EXPECT_EQ(points_for(12, 29'999ms), 1200);
}

TEST(M7, WalkingAwayKeepsWhatWasWon) {
    for (std::size_t number = 1; number <= 12; ++number) {
        Contestant player = at_question(number);
        const int points = player.quiz.points();
        player.pick({player.wrong()});
        player.act(Action::walk_away);
        EXPECT_FALSE(player.quiz.result());
        player.act(Action::confirm);
        EXPECT_EQ(player.result(), (Result{points, sums[number - 1], Ending::walked_away}));
    }
}

TEST(M7, ChoosingAnAnswerOrGoingBackCallsTheWalkOff) {
    for (const Action change_of_mind : {Action::back, Action::pick_c}) {
        Contestant player = at_question(3);
        player.act(Action::walk_away);
        player.act(change_of_mind);
        player.act(Action::confirm);
        EXPECT_FALSE(player.quiz.result());
    }
}

TEST(M8, AWrongAnswerOrNoneLeavesTheGuaranteedSum) {
    for (std::size_t number = 1; number <= 12; ++number) {
        Contestant mistaken = at_question(number);
        Contestant slow = mistaken;
        const int points = slow.quiz.points();
        mistaken.answer({mistaken.wrong()});
        slow.act(Action::walk_away); // Unconfirmed, it saves nothing.
        slow.wait(30s);
        EXPECT_EQ(mistaken.result(), (Result{points, safe_sums[number - 1], Ending::wrong_answer}));
        EXPECT_EQ(slow.result(), (Result{points, safe_sums[number - 1], Ending::out_of_time}));
    }
}

TEST(M8, ClosingTheWindowIsNoWayOutOfAFinalAnswer) {
    Contestant thinking = at_question(5);
    thinking.pick({thinking.wrong()});
    Contestant locked_in = thinking;
    locked_in.act(Action::confirm);
    for (Contestant* player : {&thinking, &locked_in})
        player->quiz.leave(player->quiz.now());
    EXPECT_EQ(thinking.result().money, 5'000);
    EXPECT_EQ(locked_in.result().money, 1'000);
}

TEST(Answering, AChosenAnswerIsFinalWhenTimeRunsOut) {
    Contestant player = at_question(1);
    player.pick({player.wrong(), player.right()});
    player.wait(29s);
    EXPECT_EQ(player.quiz.phase(), Phase::asking);
    player.wait(1min);
    EXPECT_EQ(player.quiz.right_answers(), 1U);
    EXPECT_EQ(player.quiz.points(), 900 + 100);
}

TEST(Answering, ConfirmingAgainAndAgainNeverAnswersTheNextQuestion) {
    Contestant player = at_question(1);
    player.pick({player.right()});
    for (int press = 0; press < 20; ++press)
        player.act(Action::confirm);
    EXPECT_EQ(player.turn().number, 2U);
    EXPECT_EQ(player.quiz.phase(), Phase::asking);
}

TEST(Answering, TheVerdictIsHeldBackAtNoCostInPoints) {
    Contestant player = at_question(1);
    player.pick({player.right()});
    player.act(Action::confirm);
    player.wait(1s);
    EXPECT_EQ(player.quiz.phase(), Phase::locked);
    player.wait(1s);
    EXPECT_EQ(player.quiz.points(), 900 + 300);
}

TEST(G4, NothingIsDueBetweenQuestions) {
    Contestant player = at_question(2);
    player.answer_rightly();
    EXPECT_FALSE(player.quiz.deadline());
}

TEST(OtherPacks, AShortLadderOfTwoAnswerQuestionsPlays) {
    const auto true_or_false = [](std::size_t /*number*/) { return Question{"", "?", {"true", "false"}, {1}, ""}; };
    Contestant player(1, {true_or_false, 2, false});
    player.reach(2);
    EXPECT_FALSE(player.quiz.allows(Action::pick_c));
    EXPECT_FALSE(player.quiz.allows(Action::fifty_fifty));
    player.answer_rightly();
    EXPECT_EQ(player.result(), (Result{(6 + 12) * 300, 1'000'000, Ending::won}));
}

// The same figures hold in the Linux and the Windows build.
TEST(G2, ASeedGivesAKnownGame) {
    Contestant player = at_question(0, 2027);
    EXPECT_EQ(player.turn().question.solution, (Picks{2, 3, 0, 1}));
    player.answer_rightly();
    player.reach(9);
    player.act(Action::audience);
    EXPECT_EQ(player.turn().votes, (Votes{14, 21, 14, 51}));
}

RC_GTEST_PROP(G2, HowOftenTheClockIsReadChangesNothing, (std::uint64_t seed)) {
    Contestant coarse = at_question(*rc::gen::inRange<std::size_t>(0, 13), seed);
    Contestant fine = coarse;
    for (const int action : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 11))) {
        const Millis now = coarse.quiz.now() + Millis(*rc::gen::inRange(0, 9000));
        while (fine.quiz.now() + 170ms < now)
            fine.wait(170ms);
        coarse.quiz.act(static_cast<Action>(action), now);
        fine.quiz.act(static_cast<Action>(action), now);
        RC_ASSERT(coarse.quiz.phase() == fine.quiz.phase());
        RC_ASSERT(coarse.quiz.points() == fine.quiz.points());
        RC_ASSERT(coarse.turn().time_left == fine.turn().time_left);
        RC_ASSERT(coarse.turn().time_left >= 0ms);
        RC_ASSERT(coarse.result() == fine.result());
    }
}

} // namespace
} // namespace millionaire

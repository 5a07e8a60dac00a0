#include "store/shelf.hpp"
#include "tests/contestant.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

namespace millionaire {
namespace {

using ReadRungs = std::variant<std::vector<Rung>, LadderFault>;

Contestant in_room(const RoomOptions& options, std::size_t length = 3) {
    Contestant player(1, {made_up, length, false}, options);
    player.reach(1);
    return player;
}

TEST(Room, GoingOnClimbsARungForEachRightAnswerAndLosesNothing) {
    Contestant player = in_room({.goes_on = true, .ladder = {{{1}, {2, true}, {3}, {4}}, "pts"}}, 4);
    player.answer({player.wrong()});
    EXPECT_EQ(player.quiz.phase(), Phase::revealed);
    player.reach(3);
    player.wait(30s);
    player.reach(4);
    EXPECT_EQ(player.turn().rung, 2U);
    player.answer_rightly();
    EXPECT_EQ(player.result(), (Result{(6 + 12) * 300, 2, Ending::finished, "pts"}));
}

TEST(Room, GoingOnWithNoMistakeIsAWin) {
    Contestant player = in_room({.goes_on = true});
    player.answer_rightly();
    player.reach(3);
    player.answer_rightly();
    EXPECT_EQ(player.result().ending, Ending::won);
}

TEST(Room, WithNoClockAQuestionWaitsAndSpeedEarnsNothing) {
    Contestant player = in_room({.clock = Clock::none}, 12);
    EXPECT_FALSE(player.quiz.deadline());
    player.wait(5h);
    player.answer_rightly();
    EXPECT_EQ(player.quiz.points(), 100);
}

TEST(Room, HandsBecomeSharesAmongTheAnswersInPlay) {
    Contestant player = in_room({.real_audience = true});
    player.quiz.count_hands({}, 0ms);
    EXPECT_FALSE(player.quiz.used(Lifeline::audience));
    player.act(Action::fifty_fifty);
    player.act(Action::skip);
    player.quiz.count_hands({7, 7, 7, 7}, 0ms);
    Votes halves{50, 50, 50, 50};
    for (const std::size_t answer : player.turn().removed)
        halves[answer] = 0;
    EXPECT_EQ(player.turn().votes, halves);
    EXPECT_TRUE(player.quiz.used(Lifeline::audience));
}

RC_GTEST_PROP(Room, SharesSumToAHundredAndEachIsWithinOneOfTheTruth, ()) {
    Votes hands{};
    for (int& count : hands)
        count = *rc::gen::oneOf(rc::gen::inRange(0, 4), rc::gen::inRange(0, 100'000));
    ++hands[0];
    const int voters = std::accumulate(hands.begin(), hands.end(), 0);
    const Votes shares = share_of_hands(hands);
    RC_ASSERT(std::accumulate(shares.begin(), shares.end(), 0) == 100);
    for (std::size_t answer = 0; answer < hands.size(); ++answer)
        RC_ASSERT(std::abs(shares[answer] * voters - hands[answer] * 100) < voters);
}

TEST(Room, EveryOptionButTheDisplayRanksAGameApart) {
    EXPECT_FALSE(RoomOptions{}.change_the_game());
    EXPECT_FALSE(RoomOptions{.display = 2}.change_the_game());
    for (const RoomOptions& options : std::vector<RoomOptions>{{.every_question = true},
                                                               {.goes_on = true},
                                                               {.real_audience = true},
                                                               {.clock = Clock::pausable},
                                                               {.ladder = {{{1}}, ""}},
                                                               {.ladder = {classic_ladder().rungs, "€"}}})
        EXPECT_TRUE(options.change_the_game());
}

TEST(Room, OptionsAreRememberedForEachPackAndGoWithIt) {
    const kit::ScratchFolder folder;
    Shelf shelf(folder.path());
    Pack pack{0, "Mine", "en"};
    ASSERT_TRUE(shelf.save(pack));
    const RoomOptions options{true, true, true, Clock::pausable, {{{5, true}, {10}}, "żelki"}, 2};
    shelf.set_options(pack.id, options);
    EXPECT_EQ(Shelf(folder.path()).options(pack.id), options);
    EXPECT_EQ(shelf.options(built_in_id), RoomOptions{});
    shelf.remove(pack.id);
    EXPECT_EQ(shelf.options(pack.id), RoomOptions{});
}

TEST(Ladders, AShorterOneKeepsTheTopAndItsGuarantees) {
    EXPECT_EQ(fitted(classic_ladder(), 12), classic_ladder());
    EXPECT_EQ(write_rungs(fitted(classic_ladder(), 5).rungs), "2000 *\n10000\n75000 *\n250000\n1000000");
}

TEST(Ladders, ALongerOneStepsBetweenTheSums) {
    EXPECT_EQ(write_rungs(fitted({{{100, true}, {1000}}, ""}, 6).rungs), "30\n60\n100 *\n400\n700\n1000");
}

RC_GTEST_PROP(Ladders, AnyLengthRisesToTheMillion, ()) {
    const auto count = *rc::gen::inRange<std::size_t>(1, 3000);
    const std::vector<Rung> rungs = fitted(classic_ladder(), count).rungs;
    RC_ASSERT(rungs.size() == count);
    RC_ASSERT(rungs.front().money > 0 && rungs.back().money == million);
    RC_ASSERT(std::ranges::adjacent_find(rungs, std::greater_equal(), &Rung::money) == rungs.end());
}

TEST(Ladders, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(read_rungs(write_rungs(classic_ladder().rungs)), ReadRungs(classic_ladder().rungs));
    EXPECT_EQ(read_rungs(" 5\r\n\n*1,000\n2.000 *\n1\u00A0000 000\n"),
              ReadRungs(std::vector<Rung>{{5}, {1000, true}, {2000, true}, {million}}));
}

TEST(Ladders, AFaultNamesItsLine) {
    using enum LadderFault::Kind;
    for (const char* text : {"1\n1.5", "1\n-5", "1\n10, 20", "1\n*", "1\nten", "1\n1234567890123"})
        EXPECT_EQ(read_rungs(text), ReadRungs(LadderFault{not_a_sum, 2})) << text;
    EXPECT_EQ(read_rungs("5\n\n5"), ReadRungs(LadderFault{not_rising, 3}));
    EXPECT_EQ(read_rungs("0"), ReadRungs(LadderFault{not_rising, 1}));
    EXPECT_EQ(read_rungs(" \n"), ReadRungs(LadderFault{empty, 1}));
    EXPECT_EQ(read_rungs(write_rungs(fitted(classic_ladder(), 101).rungs)), ReadRungs(LadderFault{too_many, 101}));
}

} // namespace
} // namespace millionaire

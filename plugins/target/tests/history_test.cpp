#include "store/history.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace target {
namespace {

using namespace std::chrono_literals;

struct HistoryTest : testing::Test {
    void add(const Preset& preset, const Result& result) {
        EXPECT_TRUE(History(folder.path()).add(preset, result, {}));
    }
    Record record(const Preset& preset) { return History(folder.path()).record(preset); }

    kit::ScratchFolder folder;
};

TEST_F(HistoryTest, KeepsEveryShot) {
    const Result played{{{873, 412ms, 0.1, -0.078}, {0, 655ms, 3.5, 2}}, 3, false};
    add(classic, played);
    EXPECT_EQ(History(folder.path()).last_round(classic), played);
}

TEST_F(HistoryTest, BestsComeFromAnyCompleteRound) {
    add(classic, {{{900, 500ms, 0.1, 0}, {0, 90ms, 2, 0}}, 0, true});
    add(classic, {{{600, 300ms, 0.4, 0}, {600, 700ms, 0.4, 0}}, 0, true});
    add(classic, {{{1000, 100ms, 0, 0}, {1000, 100ms, 0, 0}}, 0, false});
    const Record found = record(classic);
    EXPECT_EQ(found.rounds, 2);
    EXPECT_EQ(found.best_total, 1200);
    EXPECT_EQ(found.best_shot, 900);
    EXPECT_EQ(found.fastest_hit, 300ms);
    EXPECT_THAT(found.totals, testing::ElementsAre(900, 1200));
}

TEST_F(HistoryTest, EachPresetHasItsOwnBests) {
    add(presets[1], {{{0, 500ms, 2, 0}}, 0, true});
    EXPECT_EQ(record(classic).best_total, std::nullopt);
    EXPECT_EQ(record(presets[1]).best_total, 0);
    EXPECT_EQ(record(presets[1]).fastest_hit, std::nullopt);
}

TEST_F(HistoryTest, ProgressShowsTheLatestRounds) {
    for (int score = 1; score <= History::totals_in_record + 2; ++score)
        add(classic, {{{score, 500ms, 0.9, 0}}, 0, true});
    const std::vector<int> totals = record(classic).totals;
    EXPECT_EQ(std::ssize(totals), History::totals_in_record);
    EXPECT_EQ(totals.front(), 3);
}

} // namespace
} // namespace target

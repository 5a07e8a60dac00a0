#include "store/results.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace unitris {
namespace {

using namespace std::chrono_literals;

/// Opens the file afresh each time, as another copy of the game would.
struct G6 : testing::Test {
    Saved add(Mode mode, const Entry& entry) { return Results(folder.path()).add(mode, entry).value_or(Saved{}); }
    std::vector<Entry> best(Mode mode, int most = 10) { return Results(folder.path()).best(mode, most); }

    kit::ScratchFolder folder;
};

TEST_F(G6, ClassicRanksByTime) {
    const auto lasting = [](Millis time) { return Entry{.result = {.lasted = time}, .name = ""}; };
    EXPECT_EQ(add(Mode::classic, lasting(20s)).rank, 1);
    EXPECT_EQ(add(Mode::classic, lasting(90s)).rank, 1);
    EXPECT_EQ(add(Mode::classic, lasting(90s)).rank, 2);
    EXPECT_EQ(add(Mode::classic, lasting(5s)).rank, 4);
    EXPECT_THAT(best(Mode::classic, 3), testing::ElementsAre(lasting(90s), lasting(90s), lasting(20s)));
}

TEST_F(G6, ArcadeHasItsOwnTableRankedByScore) {
    const Entry slow{{200s, 80, 500, 17, 1}, "Slow", std::chrono::sys_seconds(1s)};
    const Entry sharp{{70s, 60, 900, 6, 3}, "Sharp", std::chrono::sys_seconds(2s)};
    add(Mode::arcade, slow);
    EXPECT_EQ(add(Mode::arcade, sharp).rank, 1);
    EXPECT_THAT(best(Mode::arcade), testing::ElementsAre(sharp, slow));
    EXPECT_THAT(best(Mode::classic), testing::IsEmpty());
}

TEST_F(G6, AResultCanBeRenamedInAnyScript) {
    add(Mode::arcade, {{.score = 2}, "First"});
    Results(folder.path()).rename(add(Mode::arcade, {{.score = 1}, "Second"}).id, "Żółć 遊戲 '; --");
    EXPECT_EQ(best(Mode::arcade).at(0).name, "First");
    EXPECT_EQ(best(Mode::arcade).at(1).name, "Żółć 遊戲 '; --");
}

TEST_F(G6, AFailedSaveIsReported) {
    std::filesystem::create_directory(folder / "results.sqlite3");
    Results results(folder.path());
    EXPECT_FALSE(results.add(Mode::classic, {}).has_value());
    EXPECT_THAT(results.take_troubles(), testing::SizeIs(1));
}

} // namespace
} // namespace unitris

#include "store/scoreboard.hpp"

#include "tests/shipped.hpp"

#include <gtest/gtest.h>

namespace millionaire {
namespace {

std::string names_in(const std::vector<Score>& scores) {
    std::string names;
    for (const Score& score : scores)
        names += score.name;
    return names;
}

TEST(M8, TheScoreboardSortsByPointsOrMoney) {
    const kit::ScratchFolder folder;
    Scoreboard board(folder.path());
    board.add({"a", {500, 1'000}, {}});
    board.add({"b", {900, 0}, {}});
    const std::int64_t richest = board.add({"c", {500, 40'000}, {}});
    board.add({"d", {500, 1'000}, {}});
    EXPECT_EQ(board.size(), 4U);
    EXPECT_EQ(names_in(board.rows(Ranking::by_points, 0, 10)), "bcad");
    EXPECT_EQ(names_in(board.rows(Ranking::by_money, 0, 10)), "cadb");
    EXPECT_EQ(names_in(board.rows(Ranking::by_money, 1, 2)), "ad");
    EXPECT_EQ(board.rows_above(Ranking::by_points, richest), 1U);
    EXPECT_EQ(board.rows_above(Ranking::by_money, richest), 0U);
}

TEST(Boards, EachPackAndItsRoomGamesRankApartAndFollowItsName) {
    const kit::ScratchFolder folder;
    Scoreboard scores(folder.path());
    const Board room{"", true};
    scores.add({"r", {900}, {}}, room);
    scores.add({"p", {800, 5, Ending::finished, "€"}, {}}, {"Rivers"});
    scores.add({"c", {100}, {}});
    const std::int64_t tied = scores.add({"d", {100}, {}});
    EXPECT_EQ(names_in(scores.rows(Ranking::by_points, 0, 10)), "cd");
    EXPECT_EQ(scores.rows_above(Ranking::by_points, tied), 1U);
    EXPECT_EQ(scores.size(room), 1U);
    scores.rename_pack("Rivers", "Lakes");
    EXPECT_EQ(scores.boards(), (std::vector<Board>{{}, room, {"Lakes"}}));
    EXPECT_EQ(scores.rows(Ranking::by_money, 0, 10, {"Lakes"}).at(0).result, (Result{800, 5, Ending::finished, "€"}));
}

TEST(G6, TwoCopiesShareTheScoreboardAndANameIsAnyText) {
    const kit::ScratchFolder folder;
    Scoreboard one(folder.path());
    Scoreboard other(folder.path());
    const std::int64_t id = one.add({"x", {2}, {}});
    other.add({"y", {1}, {}});
    one.rename(id, "Żółć '); 遊戲");
    EXPECT_EQ(names_in(other.rows(Ranking::by_points, 0, 10)), "Żółć '); 遊戲y");
    EXPECT_EQ(one.last_name(), "y");
}

TEST(G6, AScoreThatCannotBeSavedIsReported) {
    const kit::ScratchFolder folder;
    kit::write_bytes(folder / "in the way", "");
    Scoreboard board(folder / "in the way");
    EXPECT_EQ(board.add({"x", {}, {}}), 0);
    EXPECT_EQ(board.take_troubles().at(0).kind, kit::Trouble::Kind::not_saved);
}

TEST(G6, AVersion1ScoreboardOpens) {
    const kit::ScratchFolder folder;
    copy_sample("scores-1.sqlite3", folder / "scores.sqlite3");
    const std::vector<Score> scores = Scoreboard(folder.path()).rows(Ranking::by_money, 0, 10);
    ASSERT_EQ(names_in(scores), "Żółć遊戲A & B");
    EXPECT_EQ(scores[0].result, (Result{21'000, 1'000'000, Ending::won}));
    EXPECT_EQ(scores[2].result, (Result{900, 0, Ending::out_of_time}));
    EXPECT_EQ(scores[0].played.time_since_epoch().count(), 1'798'884'000);
}

} // namespace
} // namespace millionaire

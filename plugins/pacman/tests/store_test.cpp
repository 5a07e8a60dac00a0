#include "store/possible.hpp"
#include "store/ranking.hpp"
#include "store/saved_games.hpp"
#include "tests/bot.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace pacman {
namespace {

struct Stored : testing::Test {
    static Entry entry(std::uint64_t id, std::int64_t score, Options options = {}) {
        return {id, "Żółć 遊戲 & 1 2\n", score, 2, 75, 1'800'000'000, options};
    }

    std::vector<std::uint64_t> ids(const Filter& filter = {}) {
        std::vector<std::uint64_t> found;
        for (const Entry& one : ranking.entries(filter))
            found.push_back(one.id);
        return found;
    }

    /// Copies a sample into the folder, and gives its bytes.
    std::string use_sample(const char* name) {
        std::string bytes = kit::read_bytes(kit::to_path(SAMPLES) / name);
        kit::write_bytes(folder / name, bytes);
        return bytes;
    }

    kit::ScratchFolder folder;
    Ranking ranking{folder.path()};
    SavedGames saved{folder.path()};
};

TEST_F(Stored, P11_TheRankingIsSortedAndFiltered) {
    ranking.put(entry(1, 100));
    ranking.put(entry(2, 300, {0, 1}));
    ranking.put(entry(3, 200, {2, 2}));
    ranking.put(entry(4, 100));
    EXPECT_EQ(ids(), (std::vector<std::uint64_t>{2, 3, 1, 4}));
    EXPECT_EQ(ids({2, std::nullopt}), (std::vector<std::uint64_t>{3, 1, 4}));
    EXPECT_EQ(ids({std::nullopt, 1}), (std::vector<std::uint64_t>{2, 1, 4}));
    EXPECT_EQ(ids({2, 2}), (std::vector<std::uint64_t>{3}));
}

TEST_F(Stored, G6_RenamingLosesNothingOfAnotherCopy) {
    Entry mine = entry(1, 200);
    ranking.put(mine);
    Ranking(folder.path()).put(entry(2, 100));
    mine.name = "Ала";
    ranking.put(mine);
    EXPECT_EQ(Ranking(folder.path()).entries(), (std::vector{mine, entry(2, 100)}));
}

TEST_F(Stored, G6_WhatCannotBeSavedIsReportedAndStillThere) {
    std::filesystem::create_directory(folder / "ranking.dat.new");
    std::filesystem::create_directory(folder / "saved-games.dat.new");
    EXPECT_FALSE(ranking.put(entry(1, 100)));
    saved.save(new_game({}, 1));
    EXPECT_EQ(ranking.take_troubles().size() + saved.take_troubles().size(), 2U);
    EXPECT_EQ(ids().size(), 1U);
    EXPECT_EQ(saved.load(), std::vector{new_game({}, 1)});
}

TEST_F(Stored, AGameGoesOnExactlyFromWhereverItWasSaved) {
    State state = new_game({.board = 1}, 4);
    while (state.tick < seconds(90) && state.phase != Phase::over) {
        const State continued = state;
        bot_plays(state, state.tick + 97);
        saved.save(state, continued);
        ASSERT_EQ(SavedGames(folder.path()).load(), std::vector{state});
    }
}

TEST_F(Stored, OnlyItsOwnGameDiscardsASave) {
    saved.save(new_game({}, 1));
    saved.discard(new_game({}, 2));
    EXPECT_EQ(saved.load().size(), 1U);
    saved.discard(new_game({}, 1));
    EXPECT_TRUE(saved.load().empty());
}

TEST_F(Stored, TwoCopiesThatGoOnFromOneSaveKeepAGameEach) {
    const State shared = new_game({}, 1);
    saved.save(shared);
    State mine = shared;
    State theirs = shared;
    bot_plays(mine, 50);
    bot_plays(theirs, 90);
    SavedGames(folder.path()).save(theirs, shared);
    saved.save(mine, shared);
    EXPECT_EQ(saved.load(), (std::vector{theirs, mine}));
}

TEST_F(Stored, G6_ACutOrChangedFileIsKeptAsideAndNeverLoaded) {
    std::string cut = use_sample("saved-games.dat");
    cut.resize(cut.size() - 2);
    kit::write_bytes(folder / "saved-games.dat", cut);
    EXPECT_TRUE(saved.load().empty());
    EXPECT_EQ(kit::read_bytes(saved.take_troubles().at(0).file), cut);

    std::string changed = use_sample("ranking.dat");
    changed.replace(changed.find("12340"), 1, "9");
    kit::write_bytes(folder / "ranking.dat", changed);
    EXPECT_TRUE(ids().empty());
    EXPECT_EQ(kit::read_bytes(ranking.take_troubles().at(0).file), changed);
}

TEST_F(Stored, ASoundEnvelopeRoundAnImpossibleGameIsDamageToo) {
    std::vector<State> games(4, new_game({}, 1));
    games[0].maze.tiles.resize(10);
    games[1].player.place.y = -1;
    games[2].tick = std::numeric_limits<int>::max();
    games[3].ghosts[0].heading = Direction{4};
    for (const State& state : games) {
        saved.save(state);
        EXPECT_TRUE(saved.load().empty());
        EXPECT_EQ(saved.take_troubles().at(0).kind, kit::Trouble::Kind::damaged);
    }
}

TEST_F(Stored, NoStateOfAWholeGameIsTakenForImpossible) {
    for (std::size_t board = 0; board < boards.size(); ++board) {
        for (State state = new_game({board, 2}, 7); state.tick < seconds(60) && state.phase != Phase::over;) {
            bot_plays(state, state.tick + 1);
            ASSERT_TRUE(is_possible(state)) << "board " << board << ", tick " << state.tick;
        }
    }
}

// Each system reads the samples and writes them again to the byte, so each reads what the other writes.
TEST_F(Stored, TheSampleGameCrossesBetweenSystems) {
    const std::string bytes = use_sample("saved-games.dat");
    const State state = saved.load().at(0);
    EXPECT_EQ(state.score, 1180);
    EXPECT_TRUE(state.has(Upgrade::double_points));
    SavedGames(folder / "again").save(state);
    EXPECT_EQ(kit::read_bytes(folder / "again/saved-games.dat"), bytes);
}

TEST_F(Stored, TheSampleRankingCrossesBetweenSystems) {
    const std::string bytes = use_sample("ranking.dat");
    const std::vector<Entry> entries = ranking.entries();
    ASSERT_EQ(entries.size(), 3U);
    EXPECT_EQ(entries[0], (Entry{0xFEDCBA9876543210, "Żółć & 遊戲", 12340, 3, 245, 1'798'000'000, {2, 1}}));
    for (const Entry& one : entries)
        Ranking(folder / "again").put(one);
    EXPECT_EQ(kit::read_bytes(folder / "again/ranking.dat"), bytes);
}

} // namespace
} // namespace pacman

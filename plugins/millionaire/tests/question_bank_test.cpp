#include "store/question_bank.hpp"

#include "tests/contestant.hpp"
#include "tests/shipped.hpp"

#include <gtest/gtest.h>

namespace millionaire {
namespace {

using Texts = std::set<std::string>;

BuiltInPack small_pack() {
    return {"en", {{1, "header\ns\tone\ta\tb\te\ns\ttwo\ta\tb\tc\te\ns\tthree\ta\tb\tc\td\te\n"}}};
}

class M6 : public testing::Test {
protected:
    /// Each by a bank of its own, as after a restart.
    Texts draw(const BuiltInPack& pack, int count) {
        Texts texts;
        for (int drawn = 0; drawn < count; ++drawn)
            texts.insert(QuestionBank(folder.path(), pack).draw(1, random.new_seed()).text);
        return texts;
    }

    kit::ScratchFolder folder;
    std::filesystem::path file = folder / "questions.sqlite3";
    kit::Random random{6};
};

TEST_F(M6, NoQuestionRepeatsInFiftyFullGamesRunning) {
    std::set<std::pair<std::string, Texts>> seen;
    for (std::uint64_t game = 0; game < 50; ++game) {
        QuestionBank bank(folder.path(), shipped_pack("pl"));
        Contestant player(game, [&](int level, std::uint64_t seed) {
            Question question = bank.draw(level, seed);
            seen.emplace(question.text, Texts(question.answers.begin(), question.answers.end()));
            return question;
        });
        player.reach(12);
    }
    EXPECT_EQ(seen.size(), 50U * 13);
}

TEST_F(M6, ALevelStartsAfreshOnceItIsUsedUp) {
    for (int round = 0; round < 3; ++round)
        EXPECT_EQ(draw(small_pack(), 3), (Texts{"one", "two", "three"}));
}

TEST_F(M6, TheSeedChoosesTheQuestion) {
    const auto first_drawn = [](std::uint64_t seed) {
        const kit::ScratchFolder fresh;
        return QuestionBank(fresh.path(), small_pack()).draw(1, seed).text;
    };
    Texts firsts;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        EXPECT_EQ(first_drawn(seed), first_drawn(seed));
        firsts.insert(first_drawn(seed));
    }
    EXPECT_EQ(firsts.size(), 3U);
}

TEST_F(M6, AQuestionComesBackAsItWasStored) {
    QuestionBank bank(folder.path(), {"en", {{0, "h\ns\tżółć\ta\tb\tc\td\te"}, {1, "h\ns\tq\tyes\tno\te"}}});
    EXPECT_EQ(bank.draw(0, 1), (Question{"s", "żółć", {"a", "b", "c", "d"}, {0, 1, 2, 3}, "e"}));
    EXPECT_EQ(bank.draw(1, 1), (Question{"s", "q", {"yes", "no"}, {0}, "e"}));
}

TEST_F(M6, ANewerPackReplacesTheOldButKeepsHistoryAndOtherPacks) {
    draw(small_pack(), 3);
    kit::Database(file).run_script(
        "INSERT INTO packs (id, name, language) VALUES (7, 'Mine', 'en');"
        "INSERT INTO questions VALUES (NULL, 7, 1, '', 'mine', 'a', 'b', '', '', 'B', '', 0, 1)");
    const BuiltInPack newer{"en", {{1, "header\ns\tone\tmended\tb\te\ns\ttwo\ta\tb\te\ns\tfour\ta\tb\te\n"}}};
    QuestionBank(folder.path(), newer).prepare();
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE asked AND text IN ('one', 'two')"), 2);
    EXPECT_EQ(draw(newer, 1), Texts{"four"});
    EXPECT_EQ(draw(newer, 6), (Texts{"one", "two", "four"}));
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE a = 'mended'"), 1);
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE pack = 7 AND asked"), 1);
}

TEST_F(M6, AGarbledQuestionGetsTheFileKeptAside) {
    QuestionBank bank(folder.path(), small_pack());
    bank.prepare();
    kit::Database(file).run("UPDATE questions SET solution = 'Z'");
    const std::string garbled = kit::read_bytes(file);
    EXPECT_EQ(bank.draw(1, 1).solution, Picks{0});
    EXPECT_EQ(kit::read_bytes(bank.take_troubles().at(0).file), garbled);
}

TEST_F(M6, AFileFromALaterVersionIsLeftAloneAndTheGameGoesOn) {
    kit::Database(file).run("PRAGMA user_version = 99");
    const std::string before = kit::read_bytes(file);
    QuestionBank bank(folder.path(), small_pack());
    EXPECT_EQ((Texts{bank.draw(1, 1).text, bank.draw(1, 1).text, bank.draw(1, 1).text}.size()), 3U);
    EXPECT_EQ(bank.take_troubles().at(0).kind, kit::Trouble::Kind::too_new);
    EXPECT_EQ(kit::read_bytes(file), before);
}

// The sample holds the small pack, with all but one question asked.
TEST_F(M6, AVersion1FileOpens) {
    copy_sample("questions-1.sqlite3", file);
    QuestionBank bank(folder.path(), small_pack());
    EXPECT_EQ(bank.draw(1, 1).text, "two");
    EXPECT_TRUE(bank.take_troubles().empty());
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE asked"), 3);
}

} // namespace
} // namespace millionaire

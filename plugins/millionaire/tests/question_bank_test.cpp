#include "store/question_bank.hpp"

#include "store/shelf.hpp"
#include "tests/contestant.hpp"
#include "tests/shipped.hpp"

#include <gtest/gtest.h>

namespace millionaire {
namespace {

using Texts = std::set<std::string>;

BuiltInPack small_pack() {
    return {"en", {{1, "header\ns\tone\ta\tb\te\ns\ttwo\ta\tb\tc\te\ns\tthree\ta\tb\tc\td\te\n"}}};
}

/// The first of a classic game.
Question first_asked(auto&& bank, std::uint64_t seed) {
    return bank.programme(built_in_id, bank.deal(built_in_id, {}, seed)).question(1);
}

class M6 : public testing::Test {
protected:
    /// Each by a bank of its own, as after a restart.
    Texts draw(const BuiltInPack& pack, int count) {
        Texts texts;
        for (int drawn = 0; drawn < count; ++drawn)
            texts.insert(first_asked(QuestionBank(folder.path(), pack), random.new_seed()).text);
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
        const Deal deal = bank.deal(built_in_id, {}, game);
        for (std::size_t number = 1; number <= 12; ++number)
            ASSERT_EQ(deal.questions.at(number - 1).entry.level, static_cast<int>(number));
        const Programme programme = bank.programme(built_in_id, deal);
        for (std::size_t number = 0; number <= programme.length; ++number) {
            const Question question = programme.question(number);
            seen.emplace(question.text, Texts(question.answers.begin(), question.answers.end()));
        }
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
        return first_asked(QuestionBank(fresh.path(), small_pack()), seed).text;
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
    const Programme programme = bank.programme(built_in_id, bank.deal(built_in_id, {}, 1));
    EXPECT_EQ(programme.question(0), (Question{"s", "żółć", {"a", "b", "c", "d"}, {0, 1, 2, 3}, "e"}));
    EXPECT_EQ(programme.question(1), (Question{"s", "q", {"yes", "no"}, {0}, "e"}));
}

TEST_F(M6, ANewerPackReplacesTheOldButKeepsHistoryAndOtherPacks) {
    draw(small_pack(), 3);
    kit::Database(file).run_script(
        "INSERT INTO packs (id, name, language) VALUES (7, 'Mine', 'en');"
        "INSERT INTO questions VALUES (NULL, 7, 1, '', 'mine', 'a', 'b', '', '', 'B', '', 0, 1)");
    const BuiltInPack newer{"en", {{1, "header\ns\tone\tmended\tb\te\ns\ttwo\ta\tb\te\ns\tfour\ta\tb\te\n"}}};
    QuestionBank(folder.path(), newer).deal(built_in_id, {}, 1);
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE asked AND text IN ('one', 'two')"), 2);
    EXPECT_EQ(draw(newer, 1), Texts{"four"});
    EXPECT_EQ(draw(newer, 6), (Texts{"one", "two", "four"}));
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE a = 'mended'"), 1);
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE pack = 7 AND asked"), 1);
}

TEST_F(M6, AGarbledBuiltInQuestionIsMendedAndCostsTheUserNoPack) {
    Pack mine{0, "Mine", "en"};
    Shelf(folder.path()).save(mine);
    QuestionBank bank(folder.path(), small_pack());
    first_asked(bank, 1);
    kit::Database(file).run("UPDATE questions SET solution = 'Z' WHERE text = 'two'");
    EXPECT_EQ(bank.deal(built_in_id, {}, 1).questions.size(), 3U);
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE solution = 'A'"), 3);
    EXPECT_EQ(Shelf(folder.path()).packs(), std::vector{mine});
}

TEST_F(M6, AFileFromALaterVersionIsLeftAloneAndTheGameGoesOn) {
    kit::Database(file).run("PRAGMA user_version = 99");
    const std::string before = kit::read_bytes(file);
    QuestionBank bank(folder.path(), small_pack());
    EXPECT_EQ((Texts{first_asked(bank, 1).text, first_asked(bank, 1).text, first_asked(bank, 1).text}.size()), 3U);
    EXPECT_EQ(bank.take_troubles().at(0).kind, kit::Trouble::Kind::too_new);
    EXPECT_EQ(kit::read_bytes(file), before);
}

// The sample holds the small pack, with all but one question asked, and a user's pack with room options.
TEST_F(M6, AVersion1FileOpens) {
    copy_sample("questions-1.sqlite3", file);
    QuestionBank bank(folder.path(), small_pack());
    EXPECT_EQ(first_asked(bank, 1).text, "two");
    EXPECT_TRUE(bank.take_troubles().empty());
    EXPECT_EQ(kit::Database(file).integer("SELECT count(*) FROM questions WHERE asked"), 3);

    Shelf shelf(folder.path());
    ASSERT_EQ(shelf.packs(), (std::vector<Pack>{{2, "Żubry", "pl"}}));
    EXPECT_EQ(shelf.options(2), (RoomOptions{true, false, true, Clock::none, {{{1}, {5, true}, {9}}, "pkt"}, 2}));
    const Deal deal = bank.deal(2, shelf.options(2), 1);
    ASSERT_EQ(deal.questions.size(), 1U);
    EXPECT_EQ(deal.questions[0].entry,
              (LevelledQuestion{no_level, {"s", "Czy żubr ryczy?", {"nie", "tak"}, {1}, "e", true}}));
}

} // namespace
} // namespace millionaire

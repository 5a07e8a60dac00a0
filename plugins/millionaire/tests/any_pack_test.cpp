#include "rules/wording.hpp"
#include "store/open_pack.hpp"
#include "store/question_bank.hpp"
#include "store/shelf.hpp"
#include "tests/contestant.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace millionaire {
namespace {

/// A user's pack with a question at each of these levels, whose text is its place in the pack.
struct Homemade {
    explicit Homemade(const std::vector<int>& levels) {
        question_store(folder.path()).write([&](kit::Database& database) {
            pack = add_pack(database, "Mine", "en");
            QuestionWriter writer(database, pack);
            for (std::size_t place = 0; place < levels.size(); ++place) {
                Question question = made_up(levels[place] == ordering_level ? 0 : 1);
                question.text = std::to_string(place);
                writer.add({levels[place], question});
            }
        });
    }

    /// The texts of a game that is played rightly to its end.
    std::vector<std::string> play(std::uint64_t seed, const RoomOptions& options = {}) {
        Contestant player(seed, bank.programme(pack, bank.deal(pack, options, seed)), options);
        std::vector<std::string> texts;
        while (!player.quiz.result()) {
            player.act(Action::confirm);
            texts.push_back(player.turn().question.text);
            player.answer_rightly();
        }
        result = player.result();
        return texts;
    }

    std::vector<int> levels_dealt(std::uint64_t seed) {
        std::vector<int> levels;
        for (const Card& card : bank.deal(pack, {}, seed).questions)
            levels.push_back(card.entry.level);
        return levels;
    }

    kit::ScratchFolder folder;
    PackId pack = 0;
    QuestionBank bank{folder.path(), {}};
    Result result;
};

RC_GTEST_PROP(AnyPack, IsDealtWithoutARepeatInRisingLevels, (std::uint64_t seed)) {
    kit::Database database = kit::Database::in_memory();
    database.run_script(questions_version_1);
    const PackId pack = add_pack(database, "Mine", "en");
    const auto levels = *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(no_level, 13)));
    for (const int level : levels)
        QuestionWriter(database, pack)
            .add({level, made_up(level == ordering_level ? 0 : 1)}, *rc::gen::arbitrary<bool>());

    const Deal deal = deal_from(database, pack, {}, seed);
    const auto tasks = static_cast<std::size_t>(std::ranges::count(levels, ordering_level));
    const std::size_t questions = levels.size() - tasks;
    RC_ASSERT(deal.questions.size() == std::min<std::size_t>(12, questions > 0 ? questions : tasks));
    RC_ASSERT(deal.qualifying.has_value() == (tasks > 0 && questions > 0));
    std::set<QuestionId> ids;
    int highest = 0;
    for (const Card& card : deal.questions) {
        RC_ASSERT(ids.insert(card.id).second);
        RC_ASSERT(card.entry.level == no_level || card.entry.level >= highest);
        highest = std::max(highest, card.entry.level);
    }
}

TEST(AnyPack, OneQuestionOrOnlyOrderingTasksPlayToTheMillion) {
    for (const std::vector<int>& levels : {std::vector{no_level}, {7}, {0}, {0, 0, 0}, {0, 3}}) {
        Homemade mine(levels);
        EXPECT_EQ(mine.play(1).size(), levels.size());
        EXPECT_EQ(mine.result.money, million);
        EXPECT_EQ(mine.result.ending, Ending::won);
    }
}

TEST(AnyPack, LevelsWithGapsShareTheLadder) {
    std::vector<int> levels{9};
    levels.insert(levels.end(), 20, 2);
    levels.insert(levels.end(), 3, 5);
    EXPECT_EQ(Homemade(levels).levels_dealt(1), (std::vector{2, 2, 2, 2, 2, 2, 2, 2, 5, 5, 5, 9}));
}

TEST(AnyPack, WithNoLevelsNothingRepeatsUntilAllIsAsked) {
    Homemade mine(std::vector(20, no_level));
    std::vector<std::string> texts = mine.play(1);
    const std::vector<std::string> second = mine.play(2);
    EXPECT_EQ(std::set(second.begin(), second.end()).size(), 12U);
    texts.insert(texts.end(), second.begin(), second.begin() + 8);
    EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), 20U);
}

TEST(AnyPack, QuestionsWithNoLevelAreAskedThoughEveryLevelIsFilled) {
    std::vector<int> levels(12, no_level);
    for (int level = 1; level <= top_level; ++level)
        levels.push_back(level);
    Homemade mine(levels);
    std::ptrdiff_t without_level = 0;
    for (std::uint64_t seed = 0; seed < 50; ++seed)
        without_level += std::ranges::count(mine.levels_dealt(seed), no_level);
    EXPECT_NEAR(static_cast<double>(without_level), 300, 40);
}

TEST(AnyPack, EveryQuestionComesInTheAuthorsOrderWhenAskedFor) {
    std::vector<int> levels{0, 12, no_level, 0, 1};
    levels.resize(30, 4);
    Homemade mine(levels);
    const std::vector<std::string> texts = mine.play(1, {.every_question = true});
    ASSERT_EQ(texts.size(), 30U);
    for (std::size_t place = 0; place < texts.size(); ++place)
        EXPECT_EQ(texts[place], std::to_string(place));
    EXPECT_EQ(mine.result.money, million);
}

TEST(AnyPack, AGarbledQuestionIsLeftOutAndThePackKept) {
    Homemade mine({1, 2, 3});
    kit::Database(mine.folder / "questions.sqlite3").run("UPDATE questions SET solution = 'Z' WHERE level = 2");
    EXPECT_EQ(mine.play(1), (std::vector<std::string>{"0", "2"}));
    EXPECT_EQ(OpenPack(mine.folder.path(), mine.pack).size(), 3U);
}

TEST(AnyPack, AGameOutlastsItsPack) {
    Homemade mine({1, 2});
    Contestant player(1, mine.bank.programme(mine.pack, mine.bank.deal(mine.pack, {}, 1)));
    player.reach(1);
    Shelf(mine.folder.path()).remove(mine.pack);
    player.answer_rightly();
    player.reach(2);
    EXPECT_EQ(player.turn().question.text, "1");
    EXPECT_TRUE(mine.bank.take_troubles().empty());
}

TEST(KeptOrder, AnswersThatSpeakOfOthersAreRecognised) {
    for (const char* answer : {"All of the above",
                               "none of the above.",
                               "ALL OF THESE",
                               "None of the answers is correct",
                               "Both",
                               "Neither",
                               "Both A and B",
                               "A and C",
                               "a, b & d",
                               "Only B",
                               "(A) or (B)",
                               "All the countries above",
                               "A i B",
                               "A oraz C",
                               "Odpowiedzi A i B są poprawne",
                               "Wszystkie powyższe",
                               "ŻADNE Z POWYŻSZYCH",
                               "Żadna z wymienionych",
                               "Obie odpowiedzi są prawidłowe",
                               "wszystkie odpowiedzi są poprawne",
                               "Żaden z nich",
                               "Tylko A"})
        EXPECT_TRUE(speaks_of_other_answers(answer)) << answer;
    for (const char* answer : {"", "A", "None", "True", "All Saints", "Above sea level", "Vitamins A and D", "A cat",
                               "C++", "Wszystkich Świętych", "Powyżej zera", "Tom i Jerry", "The Others", "1945"})
        EXPECT_FALSE(speaks_of_other_answers(answer)) << answer;
}

TEST(KeptOrder, OnlySuchQuestionsAndThoseThatAskAreLeftUnshuffled) {
    const auto ever_moves = [](const Question& question) {
        kit::Random random(1);
        bool moved = false;
        for (int deal = 0; deal < 20; ++deal)
            moved = moved || shuffled(question, random) != question;
        return moved;
    };
    EXPECT_TRUE(ever_moves({"", "?", {"1", "2", "3"}, {1}, ""}));
    EXPECT_FALSE(ever_moves({"", "?", {"1", "2", "3"}, {1}, "", true}));
    EXPECT_FALSE(ever_moves({"", "?", {"1", "2", "A i B"}, {1}, ""}));
    EXPECT_TRUE(ever_moves({"", "?", {"1", "2", "A i B"}, {0, 1, 2}, "", true})) << "that would give the order away";
}

} // namespace
} // namespace millionaire

#include "tests/shipped.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace millionaire {
namespace {

/// Without ASCII capitals, spaces or the marks that end a phrase.
std::string folded(const std::string& text) {
    std::string bare;
    for (const char byte : text) {
        if (std::string_view(" ,?!").find(byte) == std::string_view::npos)
            bare += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return bare;
}

std::ptrdiff_t letters_in(const std::string& utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

class Data : public testing::TestWithParam<std::string> {
protected:
    BuiltInPack pack = shipped_pack(GetParam());
    std::vector<LevelledQuestion> all = pack.questions();
};

TEST_P(Data, NoLevelIsThin) {
    EXPECT_EQ(pack.language, GetParam());
    for (int level = ordering_level; level <= top_level; ++level)
        EXPECT_GE(std::ranges::count(all, level, &LevelledQuestion::level), level == ordering_level ? 60 : 50) << level;
}

TEST_P(Data, NoQuestionComesTwice) {
    std::set<std::string> seen;
    for (const auto& [level, question] : all) {
        // Ordering tasks may share their instruction.
        std::string identity = question.text;
        for (const std::string& item : std::set(question.answers.begin(), question.answers.end()))
            identity += question.is_ordering() ? item : "";
        EXPECT_TRUE(seen.insert(folded(identity)).second) << question.text;
    }
}

TEST_P(Data, EachHasFourDifferentAnswersAndAnExplanation) {
    for (const auto& [level, question] : all) {
        std::set<std::string> answers;
        for (const std::string& answer : question.answers)
            answers.insert(folded(answer));
        EXPECT_EQ(answers.size(), 4U) << question.text;
        EXPECT_FALSE(question.explanation.empty()) << question.text;
    }
}

TEST_P(Data, TheRightAnswerIsTheLongestInAtMostAThird) {
    std::erase_if(all, [](const LevelledQuestion& entry) { return entry.question.is_ordering(); });
    const auto longest = std::ranges::count_if(all, [](const LevelledQuestion& entry) {
        const std::vector<std::string>& answers = entry.question.answers;
        const auto right = letters_in(answers[entry.question.solution.front()]);
        return std::ranges::count_if(answers, [&](const std::string& one) { return letters_in(one) >= right; }) == 1;
    });
    EXPECT_LE(longest * 3, std::ssize(all));
}

TEST_P(Data, M3EveryQuestionIsShuffled) {
    for (const auto& [level, question] : all)
        EXPECT_FALSE(stays_in_order(question)) << question.text;
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Data, testing::Values("en", "pl"));

TEST(Packs, ALanguageWithNoQuestionsGetsTheEnglishOnes) {
    EXPECT_EQ(shipped_pack("de").language, "en");
}

TEST(Packs, ALineThatIsNoQuestionIsRefused) {
    for (const char* file : {"header\njust words", "header\ns\tq\tonly one\te", "header\ns\tq\ta\t\tc\td\te"})
        EXPECT_THROW((BuiltInPack{"en", {{1, file}}}.questions()), std::runtime_error) << file;
}

} // namespace
} // namespace millionaire

#include "tests/import/importing.hpp"

#include <rapidcheck.h>

namespace millionaire::importer {
namespace {

const std::string lettered = "Question,A,B,C,D,Correct\n";
const std::string numbered = "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct\n";
const std::string timed = "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct,Time limit\n";

TEST(Keys, NumbersThatCouldCountFromEitherAreAskedAbout) {
    const std::string file = lettered + "One?,w,x,y,z,1\nTwo?,w,x,y,z,3";
    EXPECT_THAT(questions_in(file), ElementsAre());
    EXPECT_THAT(draft_of(file).reading.first_unsettled()->reason.english(), HasSubstr("from 0 or from 1"));
    EXPECT_THAT(questions_in(file, KeyStyle::from_0), ElementsAre("One?|w|*x|y|z", "Two?|w|x|y|*z"));
    EXPECT_THAT(questions_in(file, KeyStyle::from_1), ElementsAre("One?|*w|x|y|z", "Two?|w|x|*y|z"));
}

TEST(Keys, AZeroALastNumberOrANumberedHeaderSettlesIt) {
    EXPECT_EQ(questions_in(lettered + "One?,w,x,y,z,1\nTwo?,w,x,y,z,0").at(0), "One?|w|*x|y|z");
    EXPECT_EQ(questions_in(lettered + "One?,w,x,y,z,1\nTwo?,w,x,y,z,4").at(0), "One?|*w|x|y|z");
    EXPECT_EQ(questions_in(numbered + "One?,w,x,y,z,1").at(0), "One?|*w|x|y|z");
    EXPECT_EQ(questions_in("q,option0,option1,option2,correct\nOne?,w,x,y,1").at(0), "One?|w|*x|y");
}

TEST(Keys, EvidenceThatDisagreesSettlesNothing) {
    EXPECT_THAT(questions_in(lettered + "One?,w,x,y,z,0\nTwo?,w,x,y,z,4"), ElementsAre());
    EXPECT_THAT(questions_in(timed + "One?,w,x,y,z,0\nTwo?,w,x,y,z,2"), ElementsAre());
    EXPECT_THAT(questions_in(lettered + "Slip?,w,x,y,z,0\n" + repeated("One?,w,x,y,z,2\n", 30)), ElementsAre());
}

TEST(Keys, AKeyThatIsAlsoAnAnswerFollowsTheOtherRows) {
    const std::string sum = "1+1?,2,3,4,5,2\n";
    EXPECT_THAT(questions_in(numbered + sum), ElementsAre());
    EXPECT_EQ(questions_in(numbered + sum + "Sky?,Red,Blue,Tan,Ash,Blue").at(0), "1+1?|*2|3|4|5");
    EXPECT_EQ(questions_in(numbered + sum + "Sky?,Red,Blue,Tan,Ash,2").at(0), "1+1?|2|*3|4|5");
    EXPECT_EQ(questions_in(timed + sum).at(0), "1+1?|2|*3|4|5");
    EXPECT_EQ(questions_in(numbered + sum, KeyStyle::text).at(0), "1+1?|*2|3|4|5");

    const std::string vitamin = "In lemons?,C,D,A,B,C\n";
    EXPECT_THAT(questions_in(lettered + vitamin), ElementsAre());
    EXPECT_EQ(questions_in(lettered + vitamin + "Sky?,Red,Blue,Tan,Ash,B").at(0), "In lemons?|C|D|*A|B");
}

TEST(Keys, AMistypedNumberAmongTextsIsNoPlace) {
    EXPECT_THAT(skipped_in(numbered + "Sky?,Red,Blue,Tan,Ash,Blue\n2+3?,4,5,6,7,5\n2+2?,4,5,6,7,3"),
                ElementsAre(HasSubstr("4: The right answer is given as \"3\"")));
}

TEST(Keys, AnEmptyAnswerKeepsItsPlace) {
    EXPECT_THAT(questions_in(lettered + "Gap?,w,,y,z,C"), ElementsAre("Gap?|w|*y|z"));
    EXPECT_THAT(questions_in(lettered + "Gap?,w,,y,z,B"), ElementsAre());
}

TEST(Keys, TheFirstAnswerIsRightOnlyIfTheUserSaysSo) {
    for (const char* file : {"Sky?,Blue,Red,Tan,Ash", "Question,A,B,C,D\nSky?,Blue,Red,Tan,Ash"}) {
        EXPECT_THAT(skipped_in(file), ElementsAre(HasSubstr("No column says which answer is right")));
        EXPECT_THAT(questions_in(file, KeyStyle::first_answer), ElementsAre("Sky?|*Blue|Red|Tan|Ash"));
    }
    EXPECT_THAT(questions_in("2+2?,4,5,6,3\n1+1?,2,4,5,3"), ElementsAre());
    EXPECT_THAT(questions_in("Sky?,Red,Blue,Tan,Ash,4,2"), ElementsAre());
    EXPECT_THAT(questions_in("B,Ash,Tan,Blue,Red,Sky?"), ElementsAre());
}

TEST(Keys, AMarkInTheAnswersOwnCellStandsForAKey) {
    for (const std::string& header : {std::string(), std::string("Question,A,B,C,D\n"), lettered,
                                      std::string("Question,A,B,C,D,Correct,Keep order\n")}) {
        const std::string file = header +
                                 "Sky?,Red,*Blue,Tan,Ash\nSea?,Dry,Hot,Tall,Wet (correct)\nIce?,**Cold**,a,b,c\n" +
                                 "Both?,*w,*x,y,z\nNone?,w,x,y,z";
        EXPECT_THAT(questions_in(file),
                    ElementsAre("Sky?|Red|*Blue|Tan|Ash", "Sea?|Dry|Hot|Tall|*Wet", "Ice?|*Cold|a|b|c"));
        EXPECT_THAT(skipped_in(file), ElementsAre(HasSubstr("several right"), HasSubstr("No answer is marked")));
    }
}

TEST(Keys, NoMarkOrLabelIsLeftToGiveTheAnswerAway) {
    for (const char* row : {"**Sky?**,Red,**Blue**,Tan,Ash,**B**", "Sky?,Red,Blue ✓,Tan,Ash,B",
                            "Sky?,A) Red,B) Blue,C) Tan,D) Ash,B) Blue", "Sky?,a. Red,b. Blue,c. Tan,d. Ash,Blue"})
        EXPECT_THAT(questions_in(lettered + row), ElementsAre("Sky?|Red|*Blue|Tan|Ash")) << row;
    EXPECT_THAT(questions_in(lettered + "Who?,A. Smith,J. Mill,✓,Turn (right),A"),
                ElementsAre("Who?|*A. Smith|J. Mill|✓|Turn (right)"));
    EXPECT_THAT(questions_in("Question,A,B,Correct,Keep order\n**Who?**,A. Smith,B. Hill ✓,(A),"),
                ElementsAre("**Who?**|*A. Smith|B. Hill ✓"));
}

TEST(Keys, AStarIsTextBesideAKeyOrInFewRows) {
    EXPECT_THAT(questions_in(lettered + "Address?,*p,&p,p,p(),B"), ElementsAre("Address?|*p|*&p|p|p()"));
    EXPECT_THAT(questions_in("Question,A,B,C\nAddress?,&p,*p,p\nSky?,Blue,Red,Tan"), ElementsAre());
}

TEST(Keys, AnImportedAnswerIsNeverTheWrongOne) {
    EXPECT_TRUE(rc::check([] {
        const auto style = *rc::gen::element(KeyStyle::letter, KeyStyle::from_0, KeyStyle::from_1, KeyStyle::text);
        std::string file = lettered;
        Lines right;
        for (int rows = *rc::gen::inRange(1, 8); rows > 0; --rows) {
            const auto answers = *rc::gen::unique<Lines>(
                4, rc::gen::resize(
                       100, rc::gen::element<std::string>("0", "1", "2", "3", "4", "A", "B", "C", "D", "x", "y", "z")));
            const auto place = *rc::gen::element<std::size_t>(0, 1, 2, 3);
            std::string key = std::to_string(style == KeyStyle::from_0 ? place : place + 1);
            if (style == KeyStyle::letter || style == KeyStyle::text)
                key = style == KeyStyle::text ? answers[place] : std::string{letter_of(place)};
            file += std::to_string(right.size()) + "?," + answers[0] + ',' + answers[1] + ',' + answers[2] + ',' +
                    answers[3] + ',' + key + '\n';
            right.push_back(answers[place]);
        }
        const Draft draft = draft_of(file);
        for (const auto& [level, question] : draft.reading.questions)
            RC_ASSERT(question.answers[question.solution[0]] == right[std::stoul(question.text)]);
        RC_ASSERT(draft_of(file, {"en", false, style}).reading.questions.size() == right.size());
    }));
}

} // namespace
} // namespace millionaire::importer

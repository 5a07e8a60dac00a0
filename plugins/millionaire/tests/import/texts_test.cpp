#include "import/formats/html.hpp"
#include "tests/import/importing.hpp"

namespace millionaire::importer {
namespace {

TEST(Json, OpenTriviaInEachOfItsEncodings) {
    const Draft draft = draft_of(file_bytes("lesson.json"));
    EXPECT_THAT(questions_in(draft), ElementsAre("Which of these is a \"café\" drink?|*Espresso|Gravy|Brine|Cook's oil",
                                                 "Is Łódź a city?|*True|False", "What is 1+1?|*2|11|100%|½"));
    EXPECT_THAT(draft.reading.lines, ElementsAre(4, 7, 9));
    EXPECT_EQ(draft.reading.questions[0].question.subject, "Art & Food");
    EXPECT_EQ(draft.reading.questions[1].level, 10);
}

TEST(Json, OtherShapesAreUnderstoodByTheirKeys) {
    for (const char* file : {R"([{"question": "&amp;?", "options": ["x", "y"], "answer": "y"}])",
                             R"({"quiz": [{"text": "&amp;?", "choices": {"A": "x", "B": "y"}, "correct": "B"}]})",
                             R"([{"q": "&amp;?", "answers": [{"text": "x"}, {"text": "y", "isCorrect": true}]}])",
                             R"([{"q": "&amp;?", "answers": ["x", "y"], "correctIndex": 2, "id": 7}])"})
        EXPECT_THAT(questions_in(file), ElementsAre("&amp;?|x|*y")) << file;
    EXPECT_THAT(skipped_in(R"([{"question": "Both?", "options": ["x", "y", "z"], "correct": [0, 2]}])"),
                ElementsAre("1: It has several right answers."));
}

TEST(Json, DamageAndDeepNestingAreRefused) {
    EXPECT_THAT(refusal_of("{\"results\": [\n{\"question\": \"Cut"), HasSubstr("at line 2"));
    EXPECT_THAT(refusal_of(repeated("[", 100'000)), HasSubstr("more than 64 levels"));
    EXPECT_THAT(refusal_of(R"({"response_code": 1, "results": []})"), HasSubstr("no questions"));
}

TEST(Html, EntitiesHaveTheirCharacters) {
    EXPECT_EQ(
        without_entities("&apos;&gt;&yuml;&gbreve;&eogon;&lstrok;&oelig;&scaron;&uring;&Yuml;&zcaron;&Omega;&omega;"),
        "'>ÿğęłœšůŸžΩω");
    EXPECT_EQ(without_entities("&ndash;&rdquo;&hellip;&permil;&Prime;&rsaquo;&diams;&#x41;&#66;"), "–”…‰″›♦AB");
    EXPECT_EQ(without_entities("R&D; &#xD800; &; &amp;lt; &"), "R&D; &#xD800; &; &lt; &");
}

TEST(Gift, ChoicesAndTrueOrFalseAreReadAndTheRestExplained) {
    const std::string file = file_bytes("lesson.gift");
    EXPECT_THAT(questions_in(file),
                ElementsAre("Which is a metal?|*Iron|Wood|Glass", "Bees make _____ from nectar.|milk|*honey|silk",
                            "Is 1 = 1 & 2 < 3?|*True|False"));
    EXPECT_THAT(skipped_in(file),
                ElementsAre(HasSubstr("10: Its type is \"essay\""), "12: It has several right answers.",
                            HasSubstr("short answer"), HasSubstr("matching"), HasSubstr("numerical")));
    const Draft draft = draft_of(file);
    EXPECT_EQ(draft.reading.questions[0].question.subject, "Nature");
    EXPECT_EQ(draft.reading.questions[0].question.explanation, "");
    EXPECT_EQ(draft.reading.questions[2].question.explanation, "Both hold.");
    EXPECT_THAT(questions_in("One?{=B~A}\nTwo?{~%25%x=y}"), ElementsAre("One?|*B|A", "Two?|x|*y"));
}

TEST(Blocks, Aiken) {
    const std::string file = file_bytes("lesson.txt");
    EXPECT_THAT(questions_in(file),
                ElementsAre("Which planet is red?|Venus|*Mars|Saturn|Neptune", "Which letter comes first?|B|*A"));
    EXPECT_THAT(skipped_in(file), ElementsAre("13: No answer is marked as right."));
}

TEST(Blocks, AsPeopleTypeThem) {
    for (const std::string block : {
             "Sky, say?\nRed\nBlue\nTan\nAsh\nB\n",
             "Sky, say?\nRed\nBlue\nTan\nAsh\nblue\n\n",
             "Sky, say?\n- Red\n- Blue\n- Tan\n- Ash\nCorrect answer: b\n",
             "Sky, say?\nRed\n*Blue\nTan\nAsh\n\n",
             "1. Sky, say?\n\na) Red\n\nb) Blue\n\nc) Tan\n\nd) Ash\n\nOdp. B\n\n",
             "Pytanie 1: Sky, say?\nA: Red\nB: Blue\nC: Tan\nD: Ash\nPoprawna odpowiedź: B) Blue\nPoziom: 3\n",
             "1) Sky, say?\n1) Red\n2) Blue\n3) Tan\n4) Ash\nAnswer: 2\n---\n",
             "Sky, say?\n(A) Red\n(B) Blue (correct)\n(C) Tan\n(D) Ash\n",
             "Q: Sky, say?\nA. Red\n*B. Blue\nC. Tan\nD. Ash\n",
             "Sky, say?\nA. Red\nB. Blue\nC. Tan\nD. Ash\nB\n",
             "Sky, say?\na) Red  b) Blue\nc) Tan\td) Ash\nOdpowiedź: b\n",
             "Sky, say?\nA - Red\nB - Blue\nC - Tan\nD - Ash\nCorrect - B\n",
         }) {
        std::string file = "My quiz\n\n" + repeated(block, 2);
        file.replace(file.rfind("Sky"), 3, "Sea");
        EXPECT_THAT(questions_in(file), ElementsAre("Sky, say?|Red|*Blue|Tan|Ash", "Sea, say?|Red|*Blue|Tan|Ash"))
            << block;
    }
}

TEST(Blocks, TextThatOnlyLooksLikeALabelStays) {
    EXPECT_THAT(questions_in("3. planeta?\n1.5\n2.5\nA. Smith\n12:30\nAnswer: D\n\nIce is hot.\nTrue\nFalse\nB"),
                ElementsAre("3. planeta?|1.5|2.5|A. Smith|*12:30", "Ice is hot.|True|*False"));
    EXPECT_THAT(questions_in("Two\nlines?\nA) a long\nanswer\nB) no\nANSWER: A"),
                ElementsAre("Two\nlines?|*a long answer|no"));
    EXPECT_THAT(questions_in("A vowel?\nD\nC\nB\nA\n\nSky?\nRed\nBlue\nTan\nAsh\n2"), ElementsAre());
}

} // namespace
} // namespace millionaire::importer

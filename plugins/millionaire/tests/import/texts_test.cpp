#include "import/formats/html.hpp"
#include "import/limits.hpp"
#include "tests/import/importing.hpp"

#include <rapidcheck.h>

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
             "Sky, say?\na) Red\nb) Blue ✅\nc) Tan\nd) Ash\n",
             "Sky, say?\na) Red\nb) ✔️ Blue\nc) Tan\nd) Ash\nAnswer: b\n",
             "**1. Sky, say?**\nA) Red\n**B) Blue**\nC) Tan\nD) Ash\n",
             "1. **Sky**, say?\n   - a) Red\n   - b) **Blue** ✓\n   - c) Tan\n   - d) Ash\n",
             "### Question 1\nSky, say?\n* **A.** Red\n* **B.** Blue\n* **C.** Tan\n* **D.** Ash\n\n**Answer:** B\n",
             "Pytanie 1\n\nSky, say?\n* a) Red\n* b) **Blue**\n* c) Tan\n* d) Ash\n",
             "Sky, say?\na) **Red**\nb) Blue\nc) Tan\nd) Ash\n**Answer: B) Blue**\n",
             "**Sky, say?**\n- Red\n- **Blue**\n- Tan\n- Ash\n\n",
             "Q1. Sky, say?\n(a) Red (b) Blue (c) Tan (d) Ash\nAns. (b) Blue\n",
             "Sky, say?\nA. Red B. Blue\nC. Tan D. Ash\nThe correct answer is B.\n",
             "Sky, say?\nA. Red B. Blue C. Tan D. Ash\n✅ Correct answer: B) Blue – air scatters it\n",
             "Zadanie 1. Sky, say? a) Red b) Blue c) Tan d) Ash\nPoprawna odpowiedź to b\n",
             "Sky, say?\na) Red\nb) Blue (correct)\nc) Tan\nd) Ash\nAnswer: b\n",
             "Sky, say?\n- [ ] Red\n- [x] Blue\n- [ ] Tan\n- [ ] Ash\n\n",
             "Sky, say?\na) Red c) Tan\nb) Blue d) Ash\nAnswer: b\n",
             "Sky, say?\nA. Red\tC. Tan\nB. Blue   D. Ash\n_Answer: B_\n",
             "Sky, say?\nA/ Red\nB/ Blue\nC/ Tan\nD/ Ash\nOdp: B\n",
             "Sky, say?\na) Red,\nb) Blue,\nc) Tan,\nd) Ash.\nOdp. b\n",
             "Sky, say?\nA - Red\nB - Blue\nC - Tan\nD - Ash\nCorrect - B\n",
         }) {
        std::string file = "My quiz\n\n" + repeated(block, 2);
        file.replace(file.rfind("Sky"), 3, "Sea");
        EXPECT_THAT(questions_in(file), ElementsAre("Sky, say?|Red|*Blue|Tan|Ash", "Sea, say?|Red|*Blue|Tan|Ash"))
            << block;
    }
}

const std::string sky = "Sky?\na) Red\nb) Blue\nc) Tan\n";
const std::string sea = "Sea?\na) Wet\nb) Dry\nc) Hot\n";
const std::string test_paper = "Form 5\nName: ....\n\n1. " + sky + "\n2. " + sea;

TEST(KeyList, BelowTheQuestionsAsPeopleTypeIt) {
    for (const std::string list : {"\nAnswer key\n1. B\n2. A\n", "Answers:\n\n1) b\n\n2) a\n", "Answers: 1b, 2a",
                                   "KLUCZ ODPOWIEDZI\r\n1-B; 2 – A.", "Odpowiedzi: 2 a\t1 b",
                                   "\n---\nAnswer key for form 5:\n1. B) Blue\n2. A (Wet)\n", "Solutions\n1.b\n2. Wet",
                                   "## **Answer Key:**\n1. **B**\n**2.** A"}) {
        EXPECT_THAT(questions_in(test_paper + list), ElementsAre("Sky?|Red|*Blue|Tan", "Sea?|*Wet|Dry|Hot")) << list;
        EXPECT_THAT(skipped_in(test_paper + list), ElementsAre(HasSubstr("1: "))) << list;
    }
    EXPECT_THAT(questions_in("Question 1: Sky?\nRed\nBlue\n\nQuestion 2: Vowel?\na) B\nb) A\n\nKey: 1b 2a"),
                ElementsAre("Sky?|Red|*Blue", "Vowel?|*B|A"));
    EXPECT_THAT(questions_in("1. Address?\na) *p\nb) &p\n\nAnswers\nQuestion 1: B"), ElementsAre("Address?|*p|*&p"));
    EXPECT_THAT(skipped_in("1. " + sky + "2. " + sea + "Key\n1. A, C\n3. B"),
                ElementsAre("1: It has several right answers.", "5: No answer is marked as right."));
}

TEST(KeyList, EachServesTheQuestionsSinceTheLast) {
    EXPECT_THAT(questions_in("1. " + sky + "Key\n1. B\n2. " + sea + "Key\n2. A"),
                ElementsAre("Sky?|Red|*Blue|Tan", "Sea?|*Wet|Dry|Hot"));
    EXPECT_THAT(questions_in("1. " + sky + "Key\n1. B\n\n1. " + sea + "Key\n1. A"),
                ElementsAre("Sky?|Red|*Blue|Tan", "Sea?|*Wet|Dry|Hot"));
}

TEST(KeyList, NumbersThatAreMissingOrRepeatMatchNothing) {
    const Lines files{sky + sea + "Key: 1b 2a", "1. " + sky + "1. " + sea + "Key: 1b 2a",
                      "1. " + sky + "2. " + sea + "Key: 1b 2a 1c 2b"};
    for (const std::string& file : files) {
        const Draft draft = draft_of(file);
        EXPECT_THAT(questions_in(draft), ElementsAre()) << file;
        EXPECT_THAT(draft.notes().at(0).english(), HasSubstr("The answer key at line 9 wasn't used"));
    }
}

TEST(KeyList, OneQuestionsOwnLinesAreNone) {
    EXPECT_THAT(questions_in("Current?\na) 1 A\nb) 2 A\nAnswer: 2 A"), ElementsAre("Current?|1 A|*2 A"));
    EXPECT_THAT(questions_in("Solution\n1. A mix\n2. A gas\nAnswer: 1"), ElementsAre("Solution|*A mix|A gas"));
}

TEST(KeyList, ServesALongTestUpToItsLimit) {
    const auto paper_of = [](std::size_t questions) {
        std::string paper;
        std::string list = "Answers\n";
        for (std::size_t number = 1; number <= questions; ++number) {
            paper += std::to_string(number) + ". Sky, say, " + std::to_string(number) + "\na) Red\nb) Blue\n\n";
            list += std::to_string(number) + (number % 2 == 0 ? ". A\n" : ". B\n");
        }
        return draft_of(paper + list);
    };
    const Lines questions = questions_in(paper_of(limits::questions_above_key));
    ASSERT_EQ(questions.size(), 10'000U);
    EXPECT_EQ(questions[9998], "Sky, say, 9999|Red|*Blue");
    EXPECT_THAT(paper_of(limits::questions_above_key + 1).notes().at(0).english(), HasSubstr("10000 at most"));
}

TEST(KeyList, AMatchedAnswerIsNeverTheWrongOne) {
    EXPECT_TRUE(rc::check([] {
        std::string file;
        for (int parts = *rc::gen::inRange(1, 4); parts > 0; --parts) {
            std::string list = "Answer key\n";
            const int first = *rc::gen::element(1, 1, 3);
            for (int number = first, last = first + *rc::gen::element(0, 1, 4); number <= last; ++number) {
                const bool is_first = *rc::gen::element(true, false);
                file += std::to_string(number) + ". Line " + std::to_string(file.size()) +
                        (is_first ? "?\na) yes\nb) no\n" : "?\na) no\nb) yes\n") + *rc::gen::element("", "\n");
                list += std::to_string(number) + *rc::gen::element("", ". ", "-") + (is_first ? "a" : "B") +
                        *rc::gen::element(", ", "\n");
            }
            file += *rc::gen::element(list + '\n', std::string());
        }
        const Draft draft = draft_of(file);
        for (const auto& [level, question] : draft.reading.questions)
            RC_ASSERT(question.answers[question.solution[0]] == "yes");
    }));
}

TEST(Blocks, LettersThatAreNoLabelsSplitNothing) {
    EXPECT_THAT(questions_in("Who?\nA. Susan B. Anthony\nB. Arthur C. Clarke\nC. John D. Rockefeller\nAnswer: A"),
                ElementsAre("Who?|*Susan B. Anthony|Arthur C. Clarke|John D. Rockefeller"));
    EXPECT_THAT(questions_in("Who?\nA. Arthur C. Clarke\nB. John D. Rockefeller\nAnswer: A"),
                ElementsAre("Who?|*Arthur C. Clarke|John D. Rockefeller"));
    EXPECT_THAT(questions_in("Which?\na) Mine (c) 2020\nb) Ours\nAnswer: a"),
                ElementsAre("Which?|*Mine (c) 2020|Ours"));
    EXPECT_THAT(questions_in("True: a) 1 < 2 b) 2 < 1\na) First\nb) Both\nAnswer: a"),
                ElementsAre("True: a) 1 < 2 b) 2 < 1|*First|Both"));
    EXPECT_THAT(questions_in("Sky?\na) Red\nb) Blue\nAnswer: a) Blue - air scatters it"), ElementsAre());
}

TEST(Blocks, ATitleAboveTheNextNumberIsNoPartOfItsQuestion) {
    EXPECT_THAT(questions_in("1. " + sky + "Answer: b\n\nRound two\n2. " + sea + "Answer: a"),
                ElementsAre("Sky?|Red|*Blue|Tan", "Sea?|*Wet|Dry|Hot"));
}

TEST(Blocks, PunctuationThatIsAskedAboutStays) {
    EXPECT_THAT(questions_in("Which?\na) Yes,\nb) No,\nc) Yes.\nAnswer: a"), ElementsAre("Which?|*Yes,|No,|Yes."));
    EXPECT_THAT(questions_in("Which?\na) ,\nb) ;\nc) .\nAnswer: a"), ElementsAre("Which?|*,|;|."));
}

TEST(Blocks, StarsThatAreNoMarkupStay) {
    EXPECT_THAT(questions_in("# of **a and **b in 2 ** 3 ** 2?\na) 2**3**2\nb) char** or int**\nAnswer: a"),
                ElementsAre("# of **a and **b in 2 ** 3 ** 2?|*2**3**2|char** or int**"));
    for (const std::string answer : {"*Emma*", "**kwargs", "Not **this**"})
        EXPECT_THAT(questions_in("Which?\na) x\nb) " + answer), ElementsAre()) << answer;
    EXPECT_THAT(questions_in("Which?\na) **x**\nb) **y**"), ElementsAre());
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

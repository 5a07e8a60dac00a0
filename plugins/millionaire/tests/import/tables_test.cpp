#include "tests/import/importing.hpp"

#include <wx/strconv.h>
#include <wx/string.h>

namespace millionaire::importer {
namespace {

std::string encoded(const std::string& utf8, const wxMBConv& encoding) {
    const std::wstring wide = wxString::FromUTF8(utf8).ToStdWstring();
    std::size_t size = 0;
    const wxCharBuffer bytes = encoding.cWC2MB(wide.data(), wide.size(), &size);
    return {bytes.data(), size};
}

TEST(Tables, ManyLayoutsGiveTheSameQuestion) {
    for (const char* file : {
             "question,a,b,c,d,correct\nSky?,Red,Blue,Tan,Ash,B",
             "QUESTION ; Answer A ; Answer B ; Answer C ; Answer D ; Answer\r\nSky? ; Red ; Blue ; Tan ; Ash ; b) \r\n",
             "Pytanie\tOdp. A\tOdp. B\tOdp. C\tOdp. D\tPrawidłowa odpowiedź\rSky?\tRed\tBlue\tTan\tAsh\tBLUE\r",
             "Lp.;Treść pytania;1;2;3;4;Nr poprawnej odpowiedzi\n1;Sky?;Red;Blue;Tan;Ash;2.0",
             "correct,option4,option3,option2,option1,questionText\nOption 2,Ash,Tan,Blue,Red,Sky?",
             "sep=;\nMy quiz, part 1;;\n\n;;\nQuestion;A;B;C;D;Key\n\nSky?;Red;Blue;Tan;Ash;B) Blue\n;;;;;\n",
             "Question,Answers,,,,Correct\nSky?,Red,Blue,Tan,Ash,B",
             "Question,Answers,,,,Correct\n,A,B,C,D,\nSky?,Red,Blue,Tan,Ash,B",
             "Pub quiz round,A,B,C,D,Correct\nSky?,Red,Blue,Tan,Ash,B,,",
             "```csv\nquestion,a,b,c,d,correct\n\"Sky?\", \"Red\",\u00A0Blue\u00A0,Tan,Ash,B\n```\n",
             "Question,Answer 1,Answer 2,Answer 2,Answer 4,Key\nSky?,Red,Blue,Tan,Ash,2",
             "Question,First,Second,Third,Fourth,Which is correct?\nSky?,Red,Blue,Tan,Ash,B",
             "Sky?,Red,Blue,Tan,Ash,B",
             "q,1,2,3,4,key\nSky?,Red,Blue,Tan,Ash,2.000000E+00",
             "7\tSky?\tRed\tBlue\tTan\tAsh\tBlue",
             "Sky?|Red|Blue|Tan|Ash|b|3",
             "Sky?;B;Red;Blue;Tan;Ash",
         })
        EXPECT_THAT(questions_in(file), ElementsAre("Sky?|Red|*Blue|Tan|Ash")) << file;
}

TEST(Tables, TheRuleOfAMarkdownTableIsNoQuestion) {
    const char* const file = "| Question | A | B | Correct |\n|:---|---|---|---:|\n| Sky? | Red | Blue | B |\n";
    EXPECT_THAT(questions_in(file), ElementsAre("Sky?|Red|*Blue"));
    EXPECT_THAT(skipped_in(file), ElementsAre());
}

TEST(Tables, TheTemplatesOfBlooketAndQuizizz) {
    const char* const blooket =
        "Blooket Import Template,,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\","
        "\"Answer 4\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include "
        "Answer #)\"\n1,Sky?,Red,Blue,Tan,Ash,20,2";
    const char* const quizizz =
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,"
        "Image Link,Answer explanation\nSky?, Multiple Choice, Red, Blue, Tan, Ash, , 2, 20, ,";
    for (const char* file : {blooket, quizizz})
        EXPECT_THAT(questions_in(file), ElementsAre("Sky?|Red|*Blue|Tan|Ash")) << file;
}

TEST(Tables, RightAndWrongColumnsNeedNoKey) {
    for (const char* header :
         {"question,correct,wrong1,wrong2,wrong3", "Pytanie,Dobra,Zła 1,Zła 2,Zła 3",
          "Question,Answer,Incorrect,Incorrect,Incorrect", "Question,Correct answer,Answer 2,Answer 3,Answer 4",
          "Question,Answer A (correct),Answer B,Answer C,Answer D"})
        EXPECT_THAT(questions_in(header + std::string("\n1+1?,2,1,3,B")), ElementsAre("1+1?|*2|1|3|B")) << header;
}

TEST(Tables, AnAnswerAboutTheOthersGoesLastWhereTheFileHasNoOrder) {
    EXPECT_THAT(
        questions_in("question,correct,wrong,wrong\nWet?,All of the above,Rain,Sea\nDry??,Sand,None of these,Sea"),
        ElementsAre("Wet?|Rain|Sea|*All of the above", "Dry??|*Sand|Sea|None of these"));
}

TEST(Tables, EveryEncodingGivesTheSameLetters) {
    const std::string file = "Pytanie;Dobra;Błędna\nZażółć?;gęślą;jaźń\n";
    for (const std::string& bytes :
         {file, "\uFEFF" + file, encoded("\uFEFF" + file, wxMBConvUTF16LE()),
          encoded("\uFEFF" + file, wxMBConvUTF16BE()), encoded(file, wxCSConv(wxFONTENCODING_CP1250))})
        EXPECT_THAT(questions_in(draft_of(bytes, {"pl", true})), ElementsAre("Zażółć?|*gęślą|jaźń"));
}

TEST(Tables, TheCodePageFollowsTheLanguageAndAPolishHeaderSetsThat) {
    const Draft polish = draft_of("Pytanie;A;B;Poprawna\nKto?;\xB3o\x9C;kot;A");
    EXPECT_EQ(polish.language, "pl");
    EXPECT_THAT(questions_in(polish), ElementsAre("Kto?|*łoś|kot"));
    const Draft english = draft_of("Question;A;B;Correct\nPrice?;\xA3"
                                   "5;\x80"
                                   "5;A");
    EXPECT_THAT(questions_in(english), ElementsAre("Price?|*£5|€5"));
    EXPECT_THAT(english.notes().at(0).english(), HasSubstr("Windows-1252"));
    EXPECT_THAT(refusal_of("\uFEFFQuestion;A;B;Correct\n\xFF"), HasSubstr("damaged"));
}

TEST(Tables, CellsKeepTheirQuotesAndLineBreaksAndRowsTheirLines) {
    const std::string file = "question\tcorrect\twrong\n"
                             "\"Two\r\nlines, \"\"quoted\"\"?\"\t1945\t007\n"
                             "\"Hamlet\" is by?\tShakespeare\tthe \"Bard\" of Bath\n"
                             "A 5\" nail?\t\"x\ty\"\t'+'\n"
                             "\"Never closed?\tyes\tno\n"
                             "No answers?\n"
                             "Empty first?\t\tx\n";
    EXPECT_THAT(questions_in(file),
                ElementsAre("Two\nlines, \"quoted\"?|*1945|007", "\"Hamlet\" is by?|*Shakespeare|the \"Bard\" of Bath",
                            "A 5\" nail?|*x y|'+'", "\"Never closed?|*yes|no"));
    EXPECT_THAT(skipped_in(file), ElementsAre("7: No answer is marked as right.", "8: No answer is marked as right."));
}

TEST(Tables, EachSkippedRowHasItsLineAndReason) {
    const std::string file = "Question,A,B,C,D,E,Correct,Type\n"
                             "Fine?,x,y,,,,A,\n"
                             "Several?,x,y,z,,,A i C,\n"
                             "None?,x,y,,,,,\n"
                             "Essay?,,,,,,,Open-Ended\n"
                             " FINE? ,y,x,,,,B,\n"
                             "Five?,v,w,x,y,z,A,\n"
                             "Missing?,x,y,,,,D,\n"
                             "Shifted, sadly?,x,y,,,,A,\n"
                             "Twice?,x,x,,,,A,\n"
                             ",x,y,,,,A,\n"
                             "Question,A,B,C,D,E,Correct,Type\n"
                             "Fine?,x,z,,,,A,\n" +
                             repeated("?", 4001) + ",x,y,,,,A,";
    EXPECT_THAT(questions_in(file), ElementsAre("Fine?|*x|y", "Fine?|*x|z"));
    EXPECT_THAT(skipped_in(file),
                ElementsAre("3: It has several right answers.", "4: No answer is marked as right.",
                            HasSubstr("5: Its type is \"Open-Ended\""), "6: It is a duplicate of line 2.",
                            "7: It has more than four answers.", HasSubstr("8: The right answer is given as \"D\""),
                            HasSubstr("9: "), "10: The right answer is there twice.", "11: It has no question.",
                            HasSubstr("14: One of its texts is longer")));
}

TEST(Tables, AStraySeparatorNeverShiftsTheRightAnswer) {
    const std::string file = "question,correct,wrong,explanation\nWell, who?,me,you,\nWho?,me,you,";
    EXPECT_THAT(questions_in(file), ElementsAre("Who?|*me|you"));
    EXPECT_THAT(skipped_in(file), ElementsAre(HasSubstr("2: It has 5 cells where 4 were expected")));
}

TEST(Tables, AListInOneCellIsNotTakenForOneAnswer) {
    EXPECT_THAT(skipped_in("question,correct_answer,incorrect_answers\nSky?,Blue,\"['Red', 'Tan']\""),
                ElementsAre(HasSubstr("Give each its own column")));
}

TEST(Tables, TrueOrFalseNeedsNoAnswerColumns) {
    EXPECT_THAT(questions_in("Question,Answer\nIce is hot.,FALSE\nLód jest zimny.,prawda"),
                ElementsAre("Ice is hot.|True|*False", "Lód jest zimny.|*Prawda|Fałsz"));
    EXPECT_THAT(questions_in("One?,w,x,y,z,A\nIce is hot.,True,False,B\nTwo?,w,x,y,z,D\nSix?,w,x,y,z,C"),
                testing::Contains("Ice is hot.|True|*False"));
}

TEST(Tables, LevelsAreNumbersOrWordsAndOtherScalesAreFitted) {
    const auto levels = [](const Lines& cells) {
        std::string file = "question,correct,wrong,level\n";
        for (const std::string& cell : cells)
            file += std::to_string(file.size()) + "?,x,y," + cell + '\n';
        std::vector<int> found;
        const Draft draft = draft_of(file);
        for (const LevelledQuestion& entry : draft.reading.questions)
            found.push_back(entry.level);
        return found;
    };
    EXPECT_THAT(levels({"12", "", "Easy", "średni", "hard", "#DIV/0!"}), ElementsAre(12, no_level, 2, 6, 10, no_level));
    EXPECT_THAT(levels({"1 000 zł", "500", "40000"}), ElementsAre(5, 1, 9));
    EXPECT_THAT(levels({"0", "Level 1"}), ElementsAre(1, 7));
}

} // namespace
} // namespace millionaire::importer

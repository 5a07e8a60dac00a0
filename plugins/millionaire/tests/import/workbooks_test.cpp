#include "import/formats/number_format.hpp"
#include "tests/import/importing.hpp"
#include "tests/import/zipped.hpp"

namespace millionaire::importer {
namespace {

// LibreOffice saved the workbooks in files/ from the .fods of the same name: soffice --headless --convert-to xlsx
TEST(Workbooks, CellsReadAsTheyAreShown) {
    for (const char* name : {"lesson.xlsx", "lesson.ods"}) {
        SCOPED_TRACE(name);
        const Draft draft = draft_of(file_bytes(name));
        EXPECT_THAT(questions_in(draft),
                    ElementsAre("When did the Second World War end?|1944|*1945|1946|1939",
                                "When did Poland join the EU?|*01.05.2004|12.03.1999|03.05.1791|04.06.1989",
                                "How much is a quarter?|50%|7%|*25%|75%",
                                "Finish this line:\n„Zażółć & <gęślą>”|*jaźń|kaźń",
                                "What is 0.1 + 0.2?|*0.3|0.12|-3|007", "When is noon?|*12:00|00:30|never|never"));
        EXPECT_THAT(draft.reading.lines, ElementsAre(4, 5, 8, 9, 10, 11));
        EXPECT_EQ(draft.reading.skipped.at(0).line, 12U);
        EXPECT_EQ(draft.notes().at(0).english(), "Only the sheet \"Quiz\" was read, and \"Spare\" has questions too.");
    }
}

TEST(Workbooks, KahootsTemplate) {
    const std::string file = file_bytes("kahoot.xlsx");
    EXPECT_THAT(questions_in(file), ElementsAre("How many legs has a tripod?|2|*3|4|5", "Is ice cold?|*Yes|No"));
    EXPECT_THAT(skipped_in(file), ElementsAre("10: It has several right answers."));
}

TEST(Workbooks, InlineStringsBooleansAndPrefixes) {
    EXPECT_THAT(questions_in(xlsx_of(R"(<x:sheetData><x:row><x:c t="inlineStr"><x:is><x:t>a&gt;b_x000D_
_x005F_x0041_?</x:t><x:rPh><x:t>guide</x:t></x:rPh></x:is></x:c><x:c t="b"><x:v>1</x:v></x:c>
<x:c t="b"><x:v>0</x:v></x:c><x:c t="str" x=">"><x:f>"B"</x:f><x:v>B</x:v></x:c></x:row></x:sheetData>)")),
                ElementsAre("a>b\n_x0041_?|True|*False"));
}

TEST(NumberFormats, ShowWhatExcelDoes) {
    const auto shown = [](const char* code, double value, NumberFormat::Spelling spelling = {}) {
        return NumberFormat(code).show(value, spelling);
    };
    EXPECT_EQ(shown("General", 0.1 + 0.2), "0.3");
    EXPECT_EQ(shown("", 3.14, {true}), "3,14");
    EXPECT_EQ(shown("#,##0.00\\ [$zł-415];[Red]-0", 1234567.125, {true}), "1 234 567,13 zł");
    EXPECT_EQ(shown("\"$\"#,##0_)", -1500), "-$1,500");
    EXPECT_EQ(shown("000", 7), "007");
    EXPECT_EQ(shown("0.0#%", 0.125), "12.5%");
    EXPECT_EQ(shown("# ?/?", 1.75), "1 3/4");
    EXPECT_EQ(shown("[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", 16565), "May 08, 1945");
    EXPECT_EQ(shown("d mmmm yyyy", 16565, {true}), "8 maja 1945");
    EXPECT_EQ(shown("yyyy-mm-dd", 16565 - 1462, {false, true}), "1945-05-08");
    EXPECT_EQ(shown("m/d/yy", 1), "1/1/00");
    EXPECT_EQ(shown("h:mm AM/PM", 0.75), "6:00 PM");
    EXPECT_EQ(shown("[h]:mm:ss", 1.5), "36:00:00");
}

TEST(Refusals, OtherFormatsSayWhatToSaveThemAs) {
    EXPECT_THAT(refusal_of(file_bytes("kahoot.xls")), HasSubstr("Save it as .xlsx"));
    EXPECT_THAT(refusal_of(zipped({{"word/document.xml", "<w/>"}})), HasSubstr("Save it as plain text"));
    EXPECT_THAT(refusal_of(zipped({{"photo.png", ""}})), HasSubstr("archive"));
    EXPECT_THAT(refusal_of("<?xml version=\"1.0\"?><quiz/>"), HasSubstr("GIFT or Aiken"));
    EXPECT_THAT(refusal_of(repeated(std::string("q\0", 2), 50)), HasSubstr("CSV UTF-8"));
    for (const char* empty : {"", "\uFEFF", " \n\n"})
        EXPECT_THAT(refusal_of(empty), HasSubstr("no questions"));
}

TEST(Refusals, ADamagedWorkbookGivesNoPartOfItself) {
    const std::string whole = file_bytes("lesson.xlsx");
    EXPECT_THAT(refusal_of(whole.substr(0, whole.size() / 2)), HasSubstr("damaged"));
    std::string changed = ods_of("<table><table-row><table-cell><p>Text</p></table-cell></table-row></table>");
    changed.replace(changed.find("Text"), 1, "N");
    EXPECT_THAT(refusal_of(changed), HasSubstr("damaged"));
    EXPECT_THAT(refusal_of(xlsx_of("<sheetData><row><c><v>1</v></c></row>")), HasSubstr("damaged"));
    EXPECT_THAT(refusal_of(xlsx_of(R"(<row><c t="s"><v>5</v></c></row>)")), HasSubstr("damaged"));
    EXPECT_THAT(refusal_of(ods_of(R"(<!DOCTYPE a [<!ENTITY b "c">]><a/>)")), HasSubstr("damaged"));
}

TEST(Refusals, Limits) {
    EXPECT_THAT(refusal_of(ods_of(repeated("<table-row>", 100'000))), HasSubstr("more than 64 levels"));
    EXPECT_THAT(refusal_of(ods_of(repeated("<table/>", 1001))), HasSubstr("more than 1000 sheets"));
    EXPECT_THAT(refusal_of(ods_of(R"(<table><table-row number-rows-repeated="99999999999">
                                     <table-cell><p>x</p></table-cell></table-row></table>)")),
                HasSubstr("more than 2000000 rows"));
    EXPECT_THAT(refusal_of(ods_of(R"(<table><table-row number-rows-repeated="999999">
                                     <table-cell number-columns-repeated="60"><p>)" +
                                  repeated("x", 999) + "</p></table-cell></table-row></table>")),
                HasSubstr("unpacks to more than"));

    std::string huge = ods_of("<table/>");
    huge.replace(huge.find("PK\1\2") + 24, 4, "\xFF\xFF\xFF\x7F"); // The directory's unpacked size.
    EXPECT_THAT(refusal_of(huge), HasSubstr("unpacks to more than"));
}

} // namespace
} // namespace millionaire::importer

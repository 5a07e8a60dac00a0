#include "import/export.hpp"
#include "store/bulk_write.hpp"
#include "tests/import/importing.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <rapidcheck.h>

namespace millionaire::importer {
namespace {

using Entries = std::vector<LevelledQuestion>;

Entries stored_in(kit::Store& store, PackId pack) {
    return store.read([&](kit::Database& database) {
        Entries entries;
        for_each_question(database, pack,
                          [&](QuestionId, LevelledQuestion entry) { entries.push_back(std::move(entry)); });
        return entries;
    });
}

TEST(Storing, ARepeatAddsOnlyWhatIsNew) {
    const kit::ScratchFolder folder;
    kit::Store store = question_store(folder.path());
    Progress progress;
    const auto save = [&](const std::string& file) {
        return save_draft(draft_of(file), "Pack", store, progress).value_or(Saved());
    };
    const std::string file = file_bytes("lesson.csv");

    const Saved first = save(file);
    EXPECT_EQ(first.added, 4U);
    EXPECT_EQ(stored_in(store, first.pack), draft_of(file).reading.questions);
    EXPECT_EQ(save(file).added, 0U);
    const Saved more = save(file + "Nowe?;tak;nie;;;A\n");
    EXPECT_EQ(more.pack, first.pack);
    EXPECT_EQ(more.added, 1U);
}

TEST(Storing, ALongFileKeepsItsOrderAndAFailureInTheMiddleUndoesAll) {
    const kit::ScratchFolder folder;
    kit::Store store = question_store(folder.path());
    std::string file = "question,correct,wrong\n";
    for (int row = 0; row < 7000; ++row)
        file += std::to_string(row) + "?,yes,no\n";
    const Draft draft = draft_of(file);
    Progress progress;
    const PackId pack = save_draft(draft, "Whole", store, progress).value_or(Saved()).pack;
    EXPECT_EQ(stored_in(store, pack), draft.reading.questions);

    store.write([](kit::Database& database) {
        database.run("CREATE TRIGGER fail BEFORE INSERT ON questions WHEN new.text = '3000?' "
                     "BEGIN SELECT raise(FAIL, 'no room'); END");
    });
    EXPECT_FALSE(save_draft(draft, "Half", store, progress));
    EXPECT_EQ(store.read(users_packs).size(), 1U);
}

TEST(Storing, CancellingHalfwayLeavesNoTrace) {
    const kit::ScratchFolder folder;
    kit::Store store = question_store(folder.path());
    const Entries questions = draft_of(file_bytes("lesson.csv")).reading.questions;
    const auto add_and_cancel = [&](kit::Database& database) {
        PackFiller(database, "Pack", "pl").add(questions.front());
        throw Cancelled();
    };
    EXPECT_THROW(store.write(add_and_cancel), Cancelled);
    EXPECT_THAT(store.read(users_packs), ElementsAre());
    EXPECT_EQ(store.read([](kit::Database& database) { return database.integer("SELECT count(*) FROM questions"); }),
              0);
}

TEST(Storing, EveryReaderCanBeCancelled) {
    const std::atomic<bool> cancelled = true;
    Progress progress(cancelled);
    for (const char* name : {"lesson.csv", "lesson.json", "lesson.gift", "lesson.txt", "lesson.xlsx", "lesson.ods"})
        EXPECT_THROW(read_workbook(file_bytes(name), "en", progress), Cancelled) << name;
}

TEST(Export, CellsStayTextInASpreadsheet) {
    CsvExport csv("en", "pl");
    csv.add({3, {"@home", "=1+1", {"1945", "-40", "007", "a;\"b\""}, {1}, "+", true}});
    EXPECT_THAT(csv.bytes(), testing::StartsWith("\uFEFFQuestion;Answer A;"));
    EXPECT_THAT(csv.bytes(), testing::EndsWith("\r\n'=1+1;1945;-40;\"\t007\";\"a;\"\"b\"\"\";B;3;'@home;'+;;yes\r\n"));
}

TEST(Export, TheFilledInTemplateImports) {
    EXPECT_THAT(questions_in(CsvExport("en", "en").bytes() + "Sky?,Red,Blue,,,B"), ElementsAre("Sky?|Red|*Blue"));
    EXPECT_THAT(questions_in(CsvExport("pl", "pl").bytes() + "Pierwsza?;B;A;;;B"), ElementsAre("Pierwsza?|B|*A"));
}

TEST(Export, AnyPackImportsBackUnchanged) {
    const auto piece = rc::gen::element<std::string>("=", "+", "-", "@", "'", "\"", ",", ";", "|", "A", "B", "1", "0",
                                                     "ż", "x y", "x\ny", "true", "{=a~b}", "Question", "&amp;");
    const auto text =
        rc::gen::map(rc::gen::resize(4, rc::gen::nonEmpty(rc::gen::container<Lines>(piece))), [](const Lines& pieces) {
            std::string joined;
            for (const std::string& each : pieces)
                joined += each;
            return joined;
        });
    EXPECT_TRUE(rc::check([&] {
        const auto language = rc::gen::element<std::string>("en", "pl");
        const std::string pack_language = *language;
        CsvExport csv(pack_language, *language);
        Entries pack;
        for (int left = *rc::gen::inRange(1, 6); left > 0; --left) {
            const int level = *rc::gen::resize(100, rc::gen::inRange(no_level, top_level + 1));
            const auto answers = *rc::gen::unique<Lines>(*rc::gen::element<std::size_t>(2, 3, 4), text);
            Question question{*text, *text + std::to_string(left), answers, {}, *text, *rc::gen::arbitrary<bool>()};
            question.solution = all_answers(question);
            std::swap(question.solution.front(), question.solution[*rc::gen::elementOf(all_answers(question))]);
            question.solution.resize(level == ordering_level ? answers.size() : 1);
            csv.add(pack.emplace_back(LevelledQuestion{level, question}));
        }
        RC_LOG() << csv.bytes();
        const Draft draft = draft_of(csv.bytes(), {pack_language});
        RC_ASSERT(draft.reading.questions == pack);
    }));
}

} // namespace
} // namespace millionaire::importer

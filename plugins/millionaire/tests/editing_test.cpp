#include "store/open_pack.hpp"
#include "store/shelf.hpp"

#include "kit/base/random.hpp"
#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace millionaire {
namespace {

LevelledQuestion asking(const std::string& text) {
    return {no_level, {"Nature", text, {"tak", "nie"}, {1}, ""}};
}

std::string texts_in(const OpenPack& pack) {
    std::string texts;
    for (OpenPack::Place place = 0; place < pack.size(); ++place)
        texts += pack.at(place).question.text;
    return texts;
}

class Editing : public testing::Test {
protected:
    PackId new_pack(const std::string& name) {
        Pack made{0, name, "pl"};
        shelf.save(made);
        return made.id;
    }
    std::string saved() { return texts_in(OpenPack(folder.path(), id)); }

    kit::ScratchFolder folder;
    Shelf shelf{folder.path()};
    PackId id = new_pack("Mine");
    OpenPack pack{folder.path(), id};
};

TEST_F(Editing, EachChangeIsSavedAtOnce) {
    for (const char* text : {"a", "b", "c"})
        pack.add(asking(text));
    const LevelledQuestion whole{7, {"s", "Ż\n'", {"1", "2", "3"}, {2}, "e", true}};
    EXPECT_EQ(pack.replace(1, whole), 1U);
    EXPECT_EQ(pack.exchange(2, 1), 1U);
    EXPECT_EQ(pack.remove(0), 0U);
    EXPECT_EQ(saved(), "cŻ\n'");
    EXPECT_EQ(OpenPack(folder.path(), id).at(1), whole);
    EXPECT_EQ(shelf.contents(id), (PackContents{2, 0}));
}

TEST_F(Editing, AnyRunOfChangesIsUndoneAndRedoneStepByStep) {
    kit::Random random(9);
    std::vector<std::string> states{""};
    for (char letter = 'A'; letter <= 'z'; ++letter) {
        const int kind = pack.size() < 2 ? 0 : random.between(0, 3);
        const std::size_t place = kind == 0 ? 0 : random.index(pack.size());
        if (kind == 0)
            pack.add(asking({letter}));
        else if (kind == 1)
            pack.replace(place, asking({letter}));
        else if (kind == 2)
            pack.remove(place);
        else
            pack.exchange(place, (place + 1) % pack.size());
        states.push_back(texts_in(pack));
    }
    for (std::size_t state = states.size() - 1; state > 0; --state) {
        ASSERT_TRUE(pack.undo());
        ASSERT_EQ(saved(), states[state - 1]);
    }
    EXPECT_FALSE(pack.undo());
    for (std::size_t state = 1; state < states.size(); ++state) {
        ASSERT_TRUE(pack.redo());
        ASSERT_EQ(texts_in(pack), states[state]);
    }
    EXPECT_EQ(saved(), states.back());
}

TEST_F(Editing, ANewChangeEndsWhatCouldBeRedone) {
    pack.add(asking("a"));
    pack.undo();
    pack.add(asking("b"));
    EXPECT_FALSE(pack.can_redo());
}

TEST_F(Editing, UndoingADeletionSparesWhatASecondCopyAddedMeanwhile) {
    pack.add(asking("a"));
    pack.add(asking("b"));
    pack.remove(1);
    OpenPack(folder.path(), id).add(asking("x"));
    pack.undo();
    EXPECT_EQ(saved(), "axb");
    pack.undo();
    EXPECT_EQ(saved(), "ax");
}

TEST_F(Editing, AChangeThatCannotBeSavedIsReportedAndNotMade) {
    pack.add(asking("a"));
    shelf.remove(id);
    EXPECT_FALSE(pack.replace(0, asking("b")));
    EXPECT_EQ(texts_in(pack), "a");
    EXPECT_EQ(pack.take_troubles().at(0).kind, kit::Trouble::Kind::not_saved);
}

TEST_F(Editing, SearchFindsEveryWordAnywhereWhateverItsCapitalsAndAccents) {
    using Places = std::vector<OpenPack::Place>;
    for (const char* text : {"Czy ŻÓŁW pływa?", "Czy żubr pływa?", "100% czego?"})
        pack.add(asking(text));
    EXPECT_EQ(pack.find(""), (Places{0, 1, 2}));
    EXPECT_EQ(pack.find("żółw"), Places{0});
    EXPECT_EQ(pack.find(" PLYWA  nature nie"), (Places{0, 1}));
    EXPECT_EQ(pack.find("%"), Places{2});
    EXPECT_EQ(pack.find("żubr żółw"), Places{});
}

TEST_F(Editing, APackIsRenamedOrDeletedAlone) {
    pack.add(asking("a"));
    Pack other{new_pack("Other"), "Mine", "en"};
    OpenPack(folder.path(), other.id).add(asking("b"));
    EXPECT_FALSE(shelf.save(other)) << "the name is taken";
    other.name = "Renamed";
    EXPECT_TRUE(shelf.save(other));
    shelf.remove(id);
    EXPECT_EQ(shelf.packs(), std::vector{other});
    EXPECT_EQ(kit::Database(folder / "questions.sqlite3").integer("SELECT count(*) FROM questions"), 1);
}

} // namespace
} // namespace millionaire

#include "kit/store/store.hpp"

#include "kit/store/settings.hpp"
#include "kit/testing/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace {

using Kind = kit::Trouble::Kind;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

constexpr const char* first_version = "CREATE TABLE names (name TEXT NOT NULL)";
constexpr const char* second_version = "ALTER TABLE names ADD COLUMN score INTEGER NOT NULL DEFAULT 7";

bool add(kit::Store& store, const std::string& name) {
    return store.write([&](kit::Database& database) { database.run("INSERT INTO names (name) VALUES (?)", name); });
}

std::vector<std::string> names(kit::Store& store) {
    return store.read([](kit::Database& database) {
        std::vector<std::string> found;
        for (kit::Statement rows = database.query("SELECT name FROM names"); rows.next();)
            found.push_back(rows.text(0));
        return found;
    });
}

auto only(Kind kind) {
    return ElementsAre(Field(&kit::Trouble::kind, kind));
}

struct StoreTest : testing::Test {
    kit::ScratchFolder folder;
    std::filesystem::path file = folder / "names.sqlite3";
    kit::Store store{file, {first_version}};
};

TEST_F(StoreTest, ReadingCreatesNoFile) {
    EXPECT_THAT(names(store), IsEmpty());
    EXPECT_FALSE(exists(file));
    EXPECT_THAT(store.take_troubles(), IsEmpty());
}

TEST_F(StoreTest, KeepsAnyTextAsText) {
    add(store, "Żaneta 遊戲'); DROP TABLE names; --");
    add(store, "");
    kit::Store reopened(file, {first_version});
    EXPECT_THAT(names(reopened), ElementsAre("Żaneta 遊戲'); DROP TABLE names; --", ""));
}

TEST_F(StoreTest, AFailedWriteSavesNothing) {
    add(store, "kept");
    EXPECT_FALSE(store.write([](kit::Database& database) {
        database.run("DELETE FROM names");
        database.run("INSERT INTO names VALUES (NULL)");
    }));
    EXPECT_THAT(store.take_troubles(), only(Kind::not_saved));
    EXPECT_THAT(names(store), ElementsAre("kept"));
}

TEST_F(StoreTest, MigratesAnOlderFile) {
    add(store, "old");
    kit::Store newer(file, {first_version, second_version});
    EXPECT_EQ(newer.read([](kit::Database& database) { return database.integer("SELECT score FROM names"); }), 7);
}

TEST_F(StoreTest, LeavesANewerFileAlone) {
    kit::Store newer(file, {first_version, second_version});
    add(newer, "new");
    const std::string before = kit::read_bytes(file);
    EXPECT_THAT(names(store), IsEmpty());
    EXPECT_FALSE(add(store, "old"));
    EXPECT_THAT(store.take_troubles(), only(Kind::too_new));
    EXPECT_EQ(kit::read_bytes(file), before);
}

TEST_F(StoreTest, KeepsEveryDamagedFileAndStartsAfresh) {
    for (const std::string number : {"1", "2"}) {
        kit::write_bytes(file, "not a database " + number);
        EXPECT_TRUE(add(store, "fresh"));
        EXPECT_THAT(store.take_troubles(), only(Kind::damaged));
        EXPECT_THAT(names(store), ElementsAre("fresh"));
    }
    EXPECT_EQ(kit::read_bytes(folder / "names.sqlite3.damaged-1"), "not a database 1");
    EXPECT_EQ(kit::read_bytes(folder / "names.sqlite3.damaged-2"), "not a database 2");
}

TEST_F(StoreTest, NoticesAFileCutShort) {
    add(store, std::string(20'000, 'x'));
    std::filesystem::resize_file(file, 6000);
    EXPECT_THAT(names(store), IsEmpty());
    EXPECT_THAT(store.take_troubles(), only(Kind::damaged));
}

TEST_F(StoreTest, KeepsAsideAnotherProgramsDatabase) {
    kit::Database(file).run_script("CREATE TABLE recipes (name)");
    EXPECT_TRUE(add(store, "ours"));
    EXPECT_THAT(store.take_troubles(), only(Kind::damaged));
}

TEST_F(StoreTest, ReportsAFolderThatCannotBeMade) {
    kit::write_bytes(folder / "taken", "a file");
    kit::Store blocked(folder / "taken/names.sqlite3", {first_version});
    EXPECT_FALSE(add(blocked, "lost"));
    EXPECT_THAT(blocked.take_troubles(), only(Kind::not_saved));
}

TEST_F(StoreTest, TwoWritersLoseNothing) {
    const auto write_some = [this] {
        kit::Store own(file, {first_version});
        for (int count = 0; count < 20; ++count)
            EXPECT_TRUE(add(own, "name"));
    };
    std::thread other(write_some);
    write_some();
    other.join();
    EXPECT_EQ(names(store).size(), 40U);
}

TEST_F(StoreTest, SettingsOutliveTheGameAndStayInRange) {
    kit::Settings(folder.path()).set("level", 5);
    const kit::Settings settings(folder.path());
    EXPECT_EQ(settings.number("level", 1, 0, 9), 5);
    EXPECT_EQ(settings.number("level", 1, 0, 3), 1);
    EXPECT_EQ(settings.text("name", "nobody"), "nobody");
}

} // namespace

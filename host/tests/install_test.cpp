#include "catalog/install.hpp"

#include "system/system.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace host {
namespace {

using testing::UnorderedElementsAre;

struct Install : testing::Test {
    /// This program, whose manifest makes it the game "self".
    fs::path game_at(const std::string& name) const {
        fs::path file = scratch / (name + system::library_suffix);
        fs::create_directories(file.parent_path());
        fs::copy_file(system::program("host_tests"), file);
        return file;
    }

    /// With no suffixes.
    std::vector<std::string> installed() const {
        std::vector<std::string> names;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(plugins))
            names.push_back(entry.path().lexically_relative(plugins).replace_extension().generic_string());
        return names;
    }

    kit::ScratchFolder scratch;
    fs::path plugins = scratch / "plugins";
};

TEST_F(Install, AFolderComesWithItsLibrariesAndReplacesALooseFile) {
    game_at("plugins/older");
    game_at("download/game");
    kit::write_bytes(scratch / "download/helper.dylib", "\xCF\xFA\xED\xFE");
    kit::write_bytes(scratch / "download/holiday.jpg", "not the game's");
    install(scratch / "download", plugins);
    EXPECT_THAT(installed(), UnorderedElementsAre("self", "self/game", "self/helper"));
}

TEST_F(Install, RemovingAGameTakesItsLibrariesAndNothingElse) {
    game_at("plugins/own/game");
    kit::write_bytes(plugins / "own/helper.dylib", "\xCF\xFA\xED\xFE");
    kit::write_bytes(plugins / "own/notes.txt", "mine");
    uninstall(scan({plugins}).games.at(0));
    EXPECT_THAT(installed(), UnorderedElementsAre("own", "own/notes"));
}

TEST_F(Install, AFileThatIsInstalledAlreadyStays) {
    install(game_at("plugins/mine"), plugins);
    EXPECT_THAT(installed(), UnorderedElementsAre("mine"));
}

TEST_F(Install, AnotherFileWithTheWantedNameIsNotOverwritten) {
    kit::write_bytes(plugins / (std::string("self") + system::library_suffix), "someone else's");
    install(game_at("download/game"), plugins);
    EXPECT_THAT(installed(), UnorderedElementsAre("self", "self-2"));
}

TEST_F(Install, ABrokenFileCostsNoOlderVersion) {
    game_at("plugins/self");
    const fs::path broken = game_at("download/self");
    fs::resize_file(broken, 5000);
    EXPECT_THROW(install(broken, plugins), Failure);
    EXPECT_EQ(scan({plugins}).games.size(), 1U);
}

} // namespace
} // namespace host

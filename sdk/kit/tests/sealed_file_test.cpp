#include "kit/store/sealed_file.hpp"
#include "kit/testing/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace kit {
namespace {

TEST(Envelope, NoticesEveryCutAndEveryChangedBit) {
    const std::string sealed = seal("notes", {3, "12 345\n678"});
    const Letter letter = unseal("notes", sealed).value_or(Letter{});
    EXPECT_EQ(letter.version, 3);
    EXPECT_EQ(letter.content, "12 345\n678");
    EXPECT_FALSE(unseal("other", sealed));
    EXPECT_FALSE(unseal("notes", sealed + '9'));
    for (std::size_t at = 0; at < sealed.size(); ++at) {
        EXPECT_FALSE(unseal("notes", sealed.substr(0, at)));
        for (int bit = 0; bit < 8; ++bit) {
            std::string changed = sealed;
            changed[at] = static_cast<char>(changed[at] ^ (1 << bit));
            EXPECT_FALSE(unseal("notes", changed));
        }
    }
}

struct SealedFileTest : testing::Test {
    static bool append(SealedFile& to, const std::string& more) {
        std::string text;
        return to.update([&](const Letter& letter) { text = letter.content; }, [&] { return text + more; });
    }

    std::string content() {
        std::string text;
        file.read([&](const Letter& letter) { text = letter.content; });
        return text;
    }

    void expect_trouble(Trouble::Kind kind) {
        const std::vector<Trouble> troubles = file.take_troubles();
        ASSERT_EQ(troubles.size(), 1U);
        EXPECT_EQ(troubles[0].kind, kind);
    }

    ScratchFolder folder;
    std::filesystem::path path = folder / "game/notes";
    SealedFile file{path, "notes", 2};
};

TEST_F(SealedFileTest, WritesReadsAndRemoves) {
    EXPECT_EQ(content(), "");
    EXPECT_TRUE(append(file, "a\r\n") && append(file, "b"));
    EXPECT_EQ(content(), "a\r\nb");
    EXPECT_TRUE(file.update([](const Letter&) {}, [] { return std::nullopt; }));
    EXPECT_FALSE(std::filesystem::exists(path));
    EXPECT_TRUE(file.take_troubles().empty());
}

TEST_F(SealedFileTest, KeepsADamagedFileAside) {
    write_bytes(path, "rubbish");
    EXPECT_TRUE(append(file, "new"));
    expect_trouble(Trouble::Kind::damaged);
    EXPECT_EQ(read_bytes(folder / "game/notes.damaged-1"), "rubbish");
    EXPECT_EQ(content(), "new");
}

TEST_F(SealedFileTest, ContentThatTheReaderRefusesIsDamage) {
    append(file, "a");
    file.read([](const Letter&) { throw std::runtime_error("no"); });
    expect_trouble(Trouble::Kind::damaged);
}

TEST_F(SealedFileTest, LeavesALaterVersionAlone) {
    const std::string later = seal("notes", {3, "later"});
    write_bytes(path, later);
    EXPECT_EQ(content(), "");
    EXPECT_FALSE(append(file, "a"));
    expect_trouble(Trouble::Kind::too_new);
    EXPECT_EQ(read_bytes(path), later);
}

TEST_F(SealedFileTest, AFailedWriteIsReportedAndKeepsTheOldContent) {
    append(file, "old");
    std::filesystem::create_directory(folder / "game/notes.new");
    EXPECT_FALSE(append(file, "er"));
    expect_trouble(Trouble::Kind::not_saved);
    EXPECT_EQ(content(), "old");
}

TEST_F(SealedFileTest, TwoWritersLoseNothing) {
    const auto write_some = [this] {
        SealedFile own(path, "notes", 2);
        for (int count = 0; count < 25; ++count)
            append(own, "x");
    };
    std::thread other(write_some);
    write_some();
    other.join();
    EXPECT_EQ(content(), std::string(50, 'x'));
}

} // namespace
} // namespace kit

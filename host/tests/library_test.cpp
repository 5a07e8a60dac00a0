#include "catalog/library.hpp"

#include "system/system.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <dropcade/manifest.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

// This program is itself the file under test: ELF on Linux, PE on Windows.
DROPCADE_MANIFEST(R"({"id": "self", "kind": "game", "version": "1", "abi": "1.0", "name": "Self"})");

namespace host {
namespace {

/// Serves bytes without copying them, and counts how many are read.
class CountingBuffer : public std::streambuf {
public:
    CountingBuffer(std::string& bytes, std::size_t length) { setg(bytes.data(), bytes.data(), bytes.data() + length); }
    std::streamsize bytes_read = 0;

private:
    pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode /*mode*/) override {
        char* const origin = from == std::ios::end ? egptr() : gptr();
        setg(eback(), (from == std::ios::beg ? eback() : origin) + offset, egptr());
        return gptr() - eback();
    }
    pos_type seekpos(pos_type position, std::ios::openmode mode) override {
        return seekoff(position, std::ios::beg, mode);
    }
    std::streamsize xsgetn(char* into, std::streamsize count) override {
        bytes_read += count;
        return std::streambuf::xsgetn(into, count);
    }
};

std::string& own_bytes() {
    static std::string bytes = kit::read_bytes(system::program("host_tests"));
    return bytes;
}

/// The id, or the reason for there being none. Any other exception fails the test.
std::string outcome_of(std::string& bytes, std::size_t length) try {
    CountingBuffer buffer(bytes, length);
    std::istream stream(&buffer);
    return read_manifest(stream).id;
} catch (const Failure& failure) {
    return failure.what();
}

TEST(Library, ReadsTheManifestAndLittleElse) {
    CountingBuffer buffer(own_bytes(), own_bytes().size());
    std::istream stream(&buffer);
    EXPECT_EQ(read_manifest(stream).id, "self");
    EXPECT_LT(buffer.bytes_read, 8000);
}

RC_GTEST_PROP(Library, AnyPartOfOneIsIncomplete, ()) {
    const auto length = *rc::gen::resize(100, rc::gen::oneOf(rc::gen::inRange<std::size_t>(4, 2000),
                                                             rc::gen::inRange<std::size_t>(4, own_bytes().size() / 2)));
    RC_ASSERT(outcome_of(own_bytes(), length).starts_with("The file is incomplete"));
}

TEST(Library, OneWhoseEndIsStillZerosIsIncomplete) {
    std::string bytes = own_bytes();
    std::fill(bytes.begin() + std::ssize(bytes) / 2, bytes.end(), '\0');
    EXPECT_THAT(outcome_of(bytes, bytes.size()), testing::StartsWith("The file is incomplete"));
}

TEST(Library, AnyByteOfItsTablesChangedGivesTheManifestOrAReason) {
    std::string bytes = own_bytes();
    int refused = 0;
    for (std::size_t step = 0; step < 4096; ++step) {
        char& byte = step < 1024 ? bytes[step] : bytes[bytes.size() + 1023 - step];
        byte = static_cast<char>(~byte);
        const std::string outcome = outcome_of(bytes, bytes.size());
        EXPECT_TRUE(outcome == "self" || outcome.ends_with('.')) << outcome;
        refused += outcome == "self" ? 0 : 1;
        byte = static_cast<char>(~byte);
    }
    EXPECT_GT(refused, 10);
}

TEST(Library, IsToldFromOtherFilesByName) {
    for (const char* name : {"a.so", "A.SO", "liba.so.1", "liba.so.1.2.3", "Gra (1).DLL", "a.dylib"})
        EXPECT_TRUE(is_named_like_library(name)) << name;
    for (const char* name : {"README", "a.png", "a.so.part", "a.so2", "a.dll.txt", ".a.so", "._a.dll", "1.2", "so"})
        EXPECT_FALSE(is_named_like_library(name)) << name;
}

} // namespace
} // namespace host

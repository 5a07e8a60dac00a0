#include "sound/wav.hpp"

#include <gtest/gtest.h>

#include <string>

namespace media {
namespace {

using namespace std::string_literals;

const std::string mono_wav =
    "RIFF\x2A\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xAC\0\0\2\0\x10\0data\6\0\0\0pqrstu"s;

TEST(PlainWav, IsPlayedWhereItLies) {
    const PlainWav plain = read_plain(mono_wav).value_or(PlainWav());
    EXPECT_EQ(plain.format, (Format{22050, 1}));
    EXPECT_EQ(plain.samples, "pqrstu");
    EXPECT_EQ(plain.samples.data(), mono_wav.data() + 44);
}

TEST(PlainWav, CutShortGivesTheWholeSamplesThatAreThere) {
    EXPECT_EQ(read_plain(Wav(mono_wav).substr(0, 47)).value_or(PlainWav()).samples, "pq");
    EXPECT_FALSE(read_plain(Wav(mono_wav).substr(0, 43)));
}

TEST(PlainWav, AnyOtherKindIsLeftToSdl) {
    for (const std::size_t place : {0U, 8U, 20U, 22U, 26U, 34U, 36U}) {
        std::string other = mono_wav;
        other[place] = 8;
        EXPECT_FALSE(read_plain(other)) << place;
    }
}

} // namespace
} // namespace media

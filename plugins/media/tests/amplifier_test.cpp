#include "sound/amplifier.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace media {
namespace {

using Samples = std::vector<std::int16_t>;

Samples amplified(Amplifier& amplifier, Samples samples) {
    amplifier.amplify(samples);
    return samples;
}

TEST(Amplifier, LeavesTheShapeOfWhatFits) {
    Amplifier amplifier(4);
    EXPECT_EQ(amplified(amplifier, {0, 100, -7000, 7500}), (Samples{0, 400, -28000, 30000}));
}

TEST(Amplifier, TurnsDownWhatWouldClipInsteadOfFlatteningItAndRecovers) {
    Amplifier amplifier(8);
    const Samples loud = amplified(amplifier, {-32768, 16384, 8192});
    EXPECT_NEAR(loud[0], -30000, 2);
    EXPECT_NEAR(loud[1], 15000, 20);
    EXPECT_NEAR(loud[2], 7500, 20);
    EXPECT_EQ(amplified(amplifier, Samples(20000, 100)).back(), 800);
}

TEST(Amplifier, GlidesToSilence) {
    Amplifier amplifier(1);
    amplifier.set_gain(0);
    int before = 20000;
    for (const int sample : amplified(amplifier, Samples(4000, 20000))) {
        EXPECT_NEAR(sample, before, 100);
        before = sample;
    }
    EXPECT_EQ(before, 0);
}

} // namespace
} // namespace media

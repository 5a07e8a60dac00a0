#include "kit/base/metronome.hpp"
#include "kit/base/named_thread.hpp"

#include <gtest/gtest.h>

namespace kit {
namespace {

using namespace std::chrono_literals;

TEST(NamedThread, HasItsNameAndIsJoined) {
    std::string name;
    named_thread("kit-worker", [&] { name = name_of_this_thread(); });
    EXPECT_EQ(name, "kit-worker");
}

TEST(Metronome, NeverRunsAhead) {
    const auto start = std::chrono::steady_clock::now();
    Metronome metronome(5ms);
    for (int beat = 0; beat < 20; ++beat)
        metronome.wait();
    EXPECT_GE(std::chrono::steady_clock::now() - start, 99ms);
}

TEST(Metronome, DropsTheBeatsOfALongStall) {
    Metronome metronome(10ms);
    sleep_precisely(300ms);
    const auto start = std::chrono::steady_clock::now();
    for (int beat = 0; beat < 6; ++beat)
        metronome.wait();
    EXPECT_GE(std::chrono::steady_clock::now() - start, 49ms);
}

} // namespace
} // namespace kit

#include "shift.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace {

TEST(Shift, EndsBetweenTwoPiecesOfWork) {
    // Never destroyed, like the thread that waits in it.
    static auto& shift = *new media::Shift;
    static std::atomic<int> begun = 0;
    static std::atomic<int> finished = 0;
    std::thread([] {
        for (;;) {
            ++begun;
            begun.notify_one();
            std::this_thread::sleep_for(std::chrono::milliseconds(20)); // The work.
            ++finished;
            shift.pause();
            shift.resume();
        }
    }).detach();
    begun.wait(0);

    shift.end();
    EXPECT_EQ(finished, begun);
}

} // namespace

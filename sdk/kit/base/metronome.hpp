#pragma once

#include <chrono>

namespace kit {

/// Blocks this thread. Unlike the standard library's waits, it is good to a millisecond on Windows too.
void sleep_precisely(std::chrono::nanoseconds time);

/// A steady beat for one thread. Deadlines are absolute, so a late beat doesn't delay those after it.
class Metronome {
public:
    enum class Beat {
        steady,
        overslept, ///< Seconds have passed since the last one: the machine slept, so pause.
    };

    explicit Metronome(std::chrono::nanoseconds period) : period_(period) { restart(); }

    /// The next beat comes one period from now.
    void restart();

    /// Waits for the next beat. After a short stall the missed beats come at once; after a long one they are dropped.
    Beat wait();

private:
    std::chrono::nanoseconds period_;
    std::chrono::steady_clock::time_point due_;
    /// By the wall clock, the one clock that runs during sleep on every system.
    std::chrono::system_clock::time_point last_beat_;
};

} // namespace kit

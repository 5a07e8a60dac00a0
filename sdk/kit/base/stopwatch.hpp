#pragma once

#include <chrono>
#include <optional>

namespace kit {

/// Play time: it passes only between start() and stop().
class Stopwatch {
public:
    void start() {
        if (!since_)
            since_ = Clock::now();
    }

    void stop() {
        before_ = exact();
        since_.reset();
    }

    /// Stops, and forgets what passed after `time`, as when the machine slept.
    void stop_at(std::chrono::milliseconds time) {
        before_ = time;
        since_.reset();
    }

    bool running() const { return since_.has_value(); }

    std::chrono::milliseconds elapsed() const { return std::chrono::floor<std::chrono::milliseconds>(exact()); }

private:
    using Clock = std::chrono::steady_clock;

    Clock::duration exact() const { return since_ ? before_ + (Clock::now() - *since_) : before_; }

    Clock::duration before_{};
    std::optional<Clock::time_point> since_;
};

} // namespace kit

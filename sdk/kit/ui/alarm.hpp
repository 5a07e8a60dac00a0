#pragma once

#include <wx/timer.h>

#include <chrono>
#include <functional>

namespace kit {

/// Calls back once on the UI thread. Set it for a game's next deadline, and nothing wakes in between.
class Alarm : private wxTimer {
public:
    /// `overslept` is called instead of `ring` when the alarm is seconds late: the machine slept, so pause.
    explicit Alarm(std::function<void()> ring, std::function<void()> overslept = {})
        : ring_(std::move(ring)), overslept_(std::move(overslept)) {}

    /// Replaces any earlier setting.
    void set(std::chrono::milliseconds delay);
    void cancel() { Stop(); }

private:
    void Notify() override;

    std::function<void()> ring_;
    std::function<void()> overslept_;
    /// By the wall clock, the one clock that runs during sleep on every system.
    std::chrono::system_clock::time_point due_;
};

} // namespace kit

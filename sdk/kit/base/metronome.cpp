#include "kit/base/metronome.hpp"

#include <utility>

namespace kit {

void Metronome::restart() {
    due_ = std::chrono::steady_clock::now();
    last_beat_ = std::chrono::system_clock::now();
}

Metronome::Beat Metronome::wait() {
    constexpr std::chrono::milliseconds longest_catch_up(250);
    constexpr std::chrono::seconds surely_asleep(3);

    due_ += period_;
    const auto now = std::chrono::steady_clock::now();
    if (now < due_)
        sleep_precisely(due_ - now);
    else if (now - due_ > longest_catch_up)
        due_ = now;

    const auto before = std::exchange(last_beat_, std::chrono::system_clock::now());
    return last_beat_ - before > period_ + surely_asleep ? Beat::overslept : Beat::steady;
}

} // namespace kit

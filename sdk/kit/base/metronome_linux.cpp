#include "kit/base/metronome.hpp"

#include <thread>

namespace kit {

void sleep_precisely(std::chrono::nanoseconds time) {
    std::this_thread::sleep_for(time);
}

} // namespace kit

#include "kit/ui/alarm.hpp"

#include <algorithm>

namespace kit {

void Alarm::set(std::chrono::milliseconds delay) {
    delay = std::max(delay, std::chrono::milliseconds(1));
    due_ = std::chrono::system_clock::now() + delay;
    StartOnce(static_cast<int>(delay.count()));
}

void Alarm::Notify() {
    const bool late = std::chrono::system_clock::now() - due_ > std::chrono::seconds(2);
    (late && overslept_ ? overslept_ : ring_)();
}

} // namespace kit

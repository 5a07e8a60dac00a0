#include "rules/controls.hpp"

#include <algorithm>

namespace unitris {

bool Controls::press(Control control, Millis now) {
    if (holds(control))
        return false;
    held_.push_back(control);
    if (direction_of(control) != 0)
        next_repeat_ = now + repeat_delay;
    return true;
}

void Controls::release(Control control, Millis now) {
    const int before = direction();
    std::erase(held_, control);
    // The other arrow takes over only after the delay, so that letting go of both moves nothing.
    if (direction() != before)
        next_repeat_ = now + repeat_delay;
}

bool Controls::holds(Control control) const {
    return std::ranges::find(held_, control) != held_.end();
}

int Controls::direction() const {
    const auto latest = std::find_if(held_.rbegin(), held_.rend(), [](Control one) { return direction_of(one) != 0; });
    return latest == held_.rend() ? 0 : direction_of(*latest);
}

} // namespace unitris

#pragma once

#include "rules/result.hpp"

#include <optional>
#include <vector>

namespace unitris {

enum class Control { left, right, soft_drop, hard_drop };

constexpr Millis repeat_delay{170};
constexpr Millis repeat_interval{60};

/// What the player holds down, and when a held arrow repeats.
class Controls {
public:
    /// False if it is held already, as when the system repeats a key.
    bool press(Control control, Millis now);
    void release(Control control, Millis now);
    void release_all() { held_.clear(); }

    bool holds(Control control) const;
    /// -1 or 1 for the arrow pressed last of those held; 0 for none.
    int direction() const;

    std::optional<Millis> next_repeat() const { return direction() != 0 ? std::optional(next_repeat_) : std::nullopt; }
    void note_repeat() { next_repeat_ += repeat_interval; }

private:
    std::vector<Control> held_; ///< In the order pressed.
    Millis next_repeat_{};
};

constexpr int direction_of(Control control) {
    if (control == Control::left)
        return -1;
    return control == Control::right ? 1 : 0;
}

} // namespace unitris

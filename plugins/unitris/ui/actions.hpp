#pragma once

class wxKeyEvent;

namespace unitris {

/// What the player asks for, by key or by a click on a card.
enum class Action {
    none, ///< A key that is the desktop's, such as Alt or Alt+F4.
    left,
    right,
    down,
    drop,
    confirm,
    back,
    pause,
    scores,
    other, ///< Any other key.
};

Action action_of(const wxKeyEvent& event);

} // namespace unitris

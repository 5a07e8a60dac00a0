#pragma once

#include "rules/ladder.hpp"

namespace millionaire {

/// The store keeps these numbers.
enum class Clock { running = 0, pausable = 1, none = 2 };

/// How a host wants a pack played. As they start out, they give the classic game.
struct RoomOptions {
    /// In the author's order, rather than as many as the ladder has rungs.
    bool every_question = false;
    /// A wrong answer wins nothing and loses nothing.
    bool goes_on = false;
    /// The host counts hands.
    bool real_audience = false;
    Clock clock = Clock::running;
    Ladder ladder = classic_ladder();
    /// The one to fill, counted from 1; 0 leaves the window as it is.
    int display = 0;

    /// Such a game ranks apart. Where it is shown makes no difference.
    bool change_the_game() const { return *this != RoomOptions{.display = display}; }

    bool operator==(const RoomOptions&) const = default;
};

} // namespace millionaire

#pragma once

// How the game stands: the clock and the ladder.

#include "rules/quiz.hpp"
#include "ui/art.hpp"

namespace millionaire {

struct ClockFace {
    Millis left{};
    Millis allowed{1};
    /// In hundredths.
    int multiplier = 0;
    int points = 0;
    bool running = false;
    /// With no clock, the game's emblem stands in its place.
    bool timed = true;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const ClockFace&) const = default;
};

struct LadderFace {
    /// A longer ladder shows the part around the lit rung.
    static constexpr std::size_t most_rungs = 15;

    /// The part on view, and how many rungs lie below and above it.
    Ladder ladder;
    std::size_t below = 0;
    std::size_t above = 0;
    std::size_t right_answers = 0;
    /// The rung to light, counted from 1; 0 for none.
    std::size_t lit = 0;
    int points = 0;
    /// What stands under the points, and what is said before them.
    wxString footing;
    wxString standing;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const LadderFace&) const = default;
};

} // namespace millionaire

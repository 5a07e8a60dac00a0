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

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const ClockFace&) const = default;
};

struct LadderFace {
    Ladder ladder;
    std::size_t right_answers = 0;
    /// The rung to light, counted from 1; 0 for none.
    std::size_t lit = 0;
    int points = 0;

    void paint(Painter& painter, const Box& box) const;
    wxString spoken() const;
    bool operator==(const LadderFace&) const = default;
};

} // namespace millionaire

#pragma once

#include "rules/quiz.hpp"

namespace millionaire {

/// Plays the sounds of one game, and falls silent when it goes.
class Soundtrack {
public:
    Soundtrack();
    ~Soundtrack();
    Soundtrack(const Soundtrack&) = delete;
    Soundtrack& operator=(const Soundtrack&) = delete;

    /// Plays what has happened since the last call.
    void follow(const Quiz& quiz, bool paused);

private:
    Phase phase_ = Phase::briefing;
    Picks picks_;
    std::chrono::seconds time_left_{};
};

} // namespace millionaire

#include "ui/soundtrack.hpp"

#include "kit/ui/speaker.hpp"

#include <array>

namespace millionaire {
namespace {

constexpr std::chrono::seconds countdown(5);

/// The last bed is kept for the top rung, and the others share the rest of the ladder.
const char* bed_for(const Quiz& quiz) {
    constexpr std::array beds{"tension-1", "tension-2", "tension-3", "tension-4"};
    return beds[quiz.turn().number * (beds.size() - 1) / quiz.ladder().rungs.size()];
}

const char* verdict_on(const Quiz& quiz) {
    const Turn& turn = quiz.turn();
    if (!turn.right())
        return turn.complete() ? "wrong" : "time-up";
    return !turn.qualifying() && quiz.ladder().rungs[turn.rung - 1].guaranteed ? "guaranteed" : "right";
}

const char* sound_of_new_phase(const Quiz& quiz, Phase before) {
    constexpr std::array by_lifeline{"fifty-fifty", "phone", "audience"};
    constexpr std::array by_ending{"million", "walk-away", "wrong", "time-up", "walk-away"};
    if (const std::optional<Result>& result = quiz.result())
        return by_ending[static_cast<std::size_t>(result->ending)];
    if (const std::optional<Lifeline> lifeline = quiz.turn().lifeline; lifeline && quiz.phase() == Phase::helping)
        return by_lifeline[static_cast<std::size_t>(*lifeline)];
    if (quiz.phase() == Phase::revealed)
        return verdict_on(quiz);
    if (quiz.phase() == Phase::locked)
        return "final";
    return before == Phase::helping ? "" : "question";
}

} // namespace

Soundtrack::Soundtrack() {
    kit::play_sound("opening");
}

Soundtrack::~Soundtrack() {
    kit::play_music();
}

void Soundtrack::follow(const Quiz& quiz, bool paused) {
    const auto time_left = std::chrono::ceil<std::chrono::seconds>(quiz.turn().time_left);
    if (quiz.phase() != phase_)
        kit::play_sound(sound_of_new_phase(quiz, phase_));
    else if (quiz.turn().picks != picks_)
        kit::play_sound("pick");
    else if (time_left != time_left_ && time_left <= countdown)
        kit::play_sound("tick");
    phase_ = quiz.phase();
    picks_ = quiz.turn().picks;
    time_left_ = time_left;

    if (paused || quiz.resting())
        kit::play_music();
    else
        kit::play_music(phase_ == Phase::locked ? "suspense" : bed_for(quiz));
}

} // namespace millionaire

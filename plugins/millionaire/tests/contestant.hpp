#pragma once

#include "rules/quiz.hpp"

#include <algorithm>

namespace millionaire {

using namespace std::chrono_literals;

/// Its text is its number.
inline Question made_up(std::size_t number) {
    Question question{"", std::to_string(number), {"first", "second", "third", "fourth"}, {0}, ""};
    if (number == 0)
        question.solution = all_answers(question);
    return question;
}

/// A quiz and its clock.
struct Contestant {
    explicit Contestant(std::uint64_t seed = 1, Programme programme = {made_up}, RoomOptions options = {})
        : quiz(std::move(programme), std::move(options), seed) {}

    void act(Action action) { quiz.act(action, quiz.now()); }
    void wait(Millis time) { quiz.advance(quiz.now() + time); }
    const Turn& turn() const { return quiz.turn(); }
    std::size_t right() const { return turn().question.solution.front(); }
    std::size_t wrong() const { return (right() + 1) % turn().question.answers.size(); }
    Result result() const { return quiz.result().value_or(Result{-1, -1}); }

    void pick(const Picks& picks) {
        for (const std::size_t answer : picks)
            act(pick_action(answer));
    }

    void answer(const Picks& picks) {
        pick(picks);
        act(Action::confirm);
        act(Action::skip);
    }

    void answer_rightly() { answer(turn().question.solution); }

    /// By right answers that take no time. 0 is the qualifying round.
    void reach(std::size_t number) {
        for (act(Action::confirm); turn().number < number; act(Action::confirm))
            answer_rightly();
    }

    Quiz quiz;
};

inline Contestant at_question(std::size_t number, std::uint64_t seed = 1) {
    Contestant player(seed);
    player.reach(number);
    return player;
}

} // namespace millionaire

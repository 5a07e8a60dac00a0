#pragma once

#include "rules/lifelines.hpp"
#include "rules/result.hpp"

#include <chrono>
#include <functional>
#include <set>

namespace millionaire {

using Millis = std::chrono::milliseconds;

/// The qualifying round and each question pass through the same phases.
enum class Phase {
    briefing, ///< Waits for the player to begin.
    asking,   ///< The clock runs.
    helping,  ///< A lifeline plays out.
    locked,   ///< The answer is final, and the verdict is held back.
    revealed, ///< The solution is on view; waits for the player to go on.
    over,
};

/// All that a player can do. Any of them cuts `helping` and `locked` short, and then does nothing else.
enum class Action { pick_a, pick_b, pick_c, pick_d, fifty_fifty, phone, audience, walk_away, confirm, back, skip };

inline Action pick_action(std::size_t answer) {
    return static_cast<Action>(answer);
}

Action lifeline_action(Lifeline lifeline);

/// Gives a playable question of a level, chosen by the seed.
using Draw = std::function<Question(int level, std::uint64_t seed)>;

/// The question on the table and all that has happened to it.
struct Turn {
    /// Counted from 1; 0 is the qualifying round.
    std::size_t number = 0;
    Question question;
    Millis time_allowed{15'000};
    Millis time_left = time_allowed;
    Picks picks;
    Picks removed;
    std::optional<Advice> advice;
    std::optional<Votes> votes;
    /// The latest one used.
    std::optional<Lifeline> lifeline;

    bool qualifying() const { return number == 0; }
    bool complete() const { return !picks.empty() && picks.size() == question.solution.size(); }
    bool right() const { return complete() && picks == question.solution; }

    /// In hundredths: it falls evenly from 3.00 to 1.00.
    int multiplier() const { return 100 + static_cast<int>(200 * time_left / time_allowed); }
    /// What a right answer earns at this moment.
    int points() const { return (qualifying() ? 3 : static_cast<int>(number)) * multiplier(); }
};

/// One game. Times are play time since it was made.
class Quiz {
public:
    Quiz(Ladder ladder, Draw draw, std::uint64_t seed);

    void advance(Millis now);
    void act(Action action, Millis now);
    /// The window is closing: a final answer is judged, and a player who is still in the game walks away.
    void leave(Millis now);

    /// When the phase will end by itself; none if it waits for the player.
    std::optional<Millis> deadline() const;
    /// Whether the action would do what its name says.
    bool allows(Action action) const;

    Phase phase() const { return phase_; }
    Millis now() const { return now_; }
    Millis time_in_phase() const { return now_ - phase_began_; }
    const Ladder& ladder() const { return ladder_; }
    const Turn& turn() const { return turn_; }
    std::size_t right_answers() const { return right_answers_; }
    int points() const { return points_; }
    bool used(Lifeline lifeline) const { return used_.contains(lifeline); }
    /// Walking away has been chosen, and waits to be confirmed.
    bool walking() const { return walking_; }
    /// There once the game is over, unless it was left at the briefing.
    const std::optional<Result>& result() const { return result_; }

private:
    void enter(Phase phase);
    void move_to(Millis now);
    void finish_phase();
    void ask(std::size_t number);
    void pick(std::size_t answer);
    void use(Lifeline lifeline);
    void confirm();
    void back();
    void judge();
    void end(Ending ending);
    int level() const;

    Ladder ladder_;
    Draw draw_;
    kit::Random dealer_;
    /// Apart from the dealer, so that using a lifeline doesn't change the questions to come.
    kit::Random helpers_{dealer_.new_seed()};

    Phase phase_ = Phase::briefing;
    Millis now_{};
    Millis phase_began_{};
    Turn turn_;
    std::size_t right_answers_ = 0;
    int points_ = 0;
    std::set<Lifeline> used_;
    bool walking_ = false;
    std::optional<Result> result_;
};

/// How long a lifeline plays out.
Millis duration_of(Lifeline lifeline);

} // namespace millionaire

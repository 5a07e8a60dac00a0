#pragma once

#include "rules/lifelines.hpp"
#include "rules/result.hpp"
#include "rules/room.hpp"

#include <chrono>
#include <functional>
#include <set>

namespace millionaire {

using Millis = std::chrono::milliseconds;

/// The qualifying round and each question pass through the same phases.
enum class Phase {
    briefing, ///< Waits for the player to begin.
    asking,   ///< The clock runs, if there is one.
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

/// The questions of one game.
struct Programme {
    /// Gives a playable question as its turn comes: 0 for the qualifying round, and then from 1.
    std::function<Question(std::size_t number)> question;
    /// At least 1, besides the qualifying round.
    std::size_t length = top_level;
    bool has_qualifying_round = true;
};

/// The question on the table and all that has happened to it.
struct Turn {
    /// Counted from 1; 0 is the qualifying round.
    std::size_t number = 0;
    /// The one that a right answer climbs to: the same as `number`, unless the game has gone on after a wrong one.
    std::size_t rung = 0;
    /// How hard it counts as, by how late in the game it comes: up to top_level.
    int level = ordering_level;
    Question question;
    bool timed = true;
    Millis time_allowed{15'000};
    Millis time_left = time_allowed;
    Picks picks;
    Picks removed;
    std::optional<Advice> advice;
    std::optional<Votes> votes;
    /// The latest one used.
    std::optional<Lifeline> lifeline;

    bool qualifying() const { return number == 0; }
    bool in_play(std::size_t answer) const {
        return answer < question.answers.size() && place_among(removed, answer) == 0;
    }
    bool complete() const { return !picks.empty() && picks.size() == question.solution.size(); }
    bool right() const { return complete() && picks == question.solution; }

    /// In hundredths: it falls evenly from 3.00 to 1.00, and is 1.00 with no clock.
    int multiplier() const { return timed ? 100 + static_cast<int>(200 * time_left / time_allowed) : 100; }
    /// What a right answer earns at this moment.
    int points() const { return (qualifying() ? 3 : level) * multiplier(); }
};

/// One game. Times are play time since it was made.
class Quiz {
public:
    Quiz(Programme programme, RoomOptions options, std::uint64_t seed);

    void advance(Millis now);
    void act(Action action, Millis now);
    /// Uses the audience's lifeline with a real audience's hands. Those for no answer in play don't count.
    void count_hands(Votes hands, Millis now);
    /// The window is closing: a final answer is judged, and a player who is still in the game walks away.
    void leave(Millis now);

    /// When the phase will end by itself; none if it waits for the player.
    std::optional<Millis> deadline() const;
    /// Whether the action would do what its name says.
    bool allows(Action action) const;

    /// Whether it is before, between or after the questions.
    bool resting() const { return phase_ == Phase::briefing || phase_ == Phase::revealed || phase_ == Phase::over; }

    Phase phase() const { return phase_; }
    Millis now() const { return now_; }
    Millis time_in_phase() const { return now_ - phase_began_; }
    const Programme& programme() const { return programme_; }
    const RoomOptions& options() const { return options_; }
    /// With a rung for each question.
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
    void begin_helping(Lifeline lifeline);
    void confirm();
    void back();
    void judge();
    void end(Ending ending);

    Programme programme_;
    RoomOptions options_;
    Ladder ladder_ = fitted(options_.ladder, programme_.length);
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

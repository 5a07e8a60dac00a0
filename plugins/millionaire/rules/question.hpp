#pragma once

#include "kit/base/random.hpp"

#include <string>
#include <vector>

namespace millionaire {

inline constexpr std::size_t most_answers = 4;
/// Questions have levels from 1 to this.
inline constexpr int top_level = 12;
/// The level that ordering tasks are kept under.
inline constexpr int ordering_level = 0;
/// That of a question whose author gave it none.
inline constexpr int no_level = -1;

/// Answers by their places in a question: 0 is A.
using Picks = std::vector<std::size_t>;

/// A question with two to four answers, or a task of putting them in order.
struct Question {
    std::string subject;
    std::string text;
    std::vector<std::string> answers;
    /// What the player must pick: the one right answer, or all of them in the right order.
    Picks solution;
    std::string explanation;
    /// The author wants the answers left unshuffled. Answers such as "all of the above" are, without being asked.
    bool keeps_order = false;

    bool is_ordering() const { return solution.size() > 1; }
    bool operator==(const Question&) const = default;
};

struct LevelledQuestion {
    int level = no_level;
    Question question;

    bool operator==(const LevelledQuestion&) const = default;
};

inline char letter_of(std::size_t answer) {
    return static_cast<char>('A' + answer);
}

/// The place of every answer, from the first.
Picks all_answers(const Question& question);

/// Where `answer` comes among `picks`, from 1; 0 if it isn't there.
int place_among(const Picks& picks, std::size_t answer);

/// Whether it can be played at this level.
bool is_playable(const Question& question, int level);

/// Whether its author has asked for that, or one answer speaks of the others. An ordering task never does.
bool stays_in_order(const Question& question);

/// As it is put to the player.
Question shuffled(const Question& question, kit::Random& random);

} // namespace millionaire

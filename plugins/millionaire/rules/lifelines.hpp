#pragma once

#include "rules/question.hpp"

#include <array>
#include <optional>

namespace millionaire {

enum class Lifeline { fifty_fifty, phone, audience };

/// What a lifeline has to go on.
struct Puzzle {
    int level;
    std::size_t right;
    /// Those still in play: at least one.
    Picks wrong;
};

struct Advice {
    /// None if the friend doesn't know.
    std::optional<std::size_t> answer;
    /// A friend who is right sounds sure more often than one who is wrong.
    bool sure = false;
    /// Any number, to vary the words by.
    std::size_t wording = 0;
};

/// Per cent for each answer.
using Votes = std::array<int, most_answers>;

/// The wrong answers to take away: all but one.
Picks fifty_fifty(const Puzzle& puzzle, kit::Random& random);

Advice phone_friend(const Puzzle& puzzle, kit::Random& random);

/// One answer always leads.
Votes ask_audience(const Puzzle& puzzle, kit::Random& random);

/// The hands raised for each answer, as shares that sum to 100. At least one must be raised.
Votes share_of_hands(const Votes& hands);

} // namespace millionaire

#pragma once

#include "rules/ladder.hpp"

namespace millionaire {

/// The scoreboard stores these numbers. Only a game that goes on after wrong answers can be `finished`.
enum class Ending { won = 0, walked_away = 1, wrong_answer = 2, out_of_time = 3, finished = 4 };

struct Result {
    int points = 0;
    Money money = 0;
    Ending ending = Ending::walked_away;
    /// As in a Ladder.
    std::string currency{};

    bool operator==(const Result&) const = default;
};

} // namespace millionaire

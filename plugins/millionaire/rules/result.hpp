#pragma once

#include "rules/ladder.hpp"

namespace millionaire {

/// The scoreboard stores these numbers.
enum class Ending { won = 0, walked_away = 1, wrong_answer = 2, out_of_time = 3 };

struct Result {
    int points = 0;
    Money money = 0;
    Ending ending = Ending::walked_away;

    bool operator==(const Result&) const = default;
};

} // namespace millionaire

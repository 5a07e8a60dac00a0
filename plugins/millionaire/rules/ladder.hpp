#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace millionaire {

using Money = std::int64_t;

struct Rung {
    int level; ///< Of the question that is asked for it.
    Money money;
    bool guaranteed = false;

    bool operator==(const Rung&) const = default;
};

/// From the bottom up. Nothing depends on how many rungs there are.
struct Ladder {
    std::vector<Rung> rungs;

    Money won_after(std::size_t right_answers) const { return right_answers == 0 ? 0 : rungs[right_answers - 1].money; }

    Money guaranteed_after(std::size_t right_answers) const {
        while (right_answers > 0 && !rungs[right_answers - 1].guaranteed)
            --right_answers;
        return won_after(right_answers);
    }

    bool operator==(const Ladder&) const = default;
};

inline Ladder classic_ladder() {
    return {{{1, 500},
             {2, 1'000, true},
             {3, 2'000},
             {4, 5'000},
             {5, 10'000},
             {6, 20'000},
             {7, 40'000, true},
             {8, 75'000},
             {9, 125'000},
             {10, 250'000},
             {11, 500'000},
             {12, 1'000'000}}};
}

} // namespace millionaire

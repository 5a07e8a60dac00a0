#pragma once

#include "rules/presets.hpp"

#include <numeric>
#include <optional>
#include <vector>

namespace target {

/// Scores count in hundredths.
inline constexpr int top_score = 1000;

struct Shot {
    int score = 0;
    Millis reaction{}; ///< Since the target appeared.
    /// From the centre, in radii: the edge is at a distance of 1.
    double x = 0;
    double y = 0;

    bool hit() const { return x * x + y * y <= 1; }
    bool operator==(const Shot&) const = default;
};

struct Result {
    std::vector<Shot> shots;
    int let_pass = 0;
    /// All its shots were fired. Only such a round sets a best.
    bool complete = false;

    int total() const {
        return std::accumulate(shots.begin(), shots.end(), 0, [](int sum, const Shot& one) { return sum + one.score; });
    }

    /// Over the hits.
    std::optional<Millis> mean_reaction() const {
        Millis sum{};
        int hits = 0;
        for (const Shot& shot : shots) {
            sum += shot.hit() ? shot.reaction : Millis();
            hits += shot.hit() ? 1 : 0;
        }
        return hits > 0 ? std::optional(sum / hits) : std::nullopt;
    }

    bool operator==(const Result&) const = default;
};

} // namespace target

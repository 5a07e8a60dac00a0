#pragma once

#include "rules/round.hpp"

namespace unitris {

/// As much of a round as can be heard to change.
struct Audible {
    Audible() = default;
    explicit Audible(const Round& round);

    std::optional<Falling> falling;
    Well well;
    Result result;
    int chain = 0; ///< Of the blocks that are clearing, if any.
};

void play_changes(const Audible& before, const Audible& now);

} // namespace unitris

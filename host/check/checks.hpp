#pragma once

// What `dropcade check` tries, in order.

#include "check/playthrough.hpp"

#include <span>

namespace host {

struct Check {
    enum class For { all, games, services };

    const char* id;
    const char* claim;  ///< What holds if it passes.
    const char* advice; ///< What to change if it doesn't.
    For kind;
    /// Whether those after it would only fail the same way.
    bool is_needed;
    /// Runs in the trial's own process, and throws what it finds wrong.
    void (*run)(const Trial&);
};

std::span<const Check> all_checks();

} // namespace host

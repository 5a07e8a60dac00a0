#pragma once

#include <chrono>

namespace unitris {

using Millis = std::chrono::milliseconds;

/// The numbers are stored, so they never change.
enum class Mode { classic = 0, arcade = 1 };

/// The higher score is the better result, and then the longer time. Classic scores nothing, so its time decides.
struct Result {
    Millis lasted{};
    int blocks = 0; ///< How many came to rest.
    int score = 0;
    int level = 1;
    int longest_chain = 0;

    bool operator==(const Result&) const = default;
};

} // namespace unitris

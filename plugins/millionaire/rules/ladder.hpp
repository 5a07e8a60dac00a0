#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace millionaire {

using Money = std::int64_t;

struct Rung {
    Money money;
    bool guaranteed = false;

    bool operator==(const Rung&) const = default;
};

/// From the bottom up. Nothing depends on how many rungs there are.
struct Ladder {
    std::vector<Rung> rungs;
    /// Empty for the language's own.
    std::string currency;

    Money won_after(std::size_t right_answers) const { return right_answers == 0 ? 0 : rungs[right_answers - 1].money; }
    Money guaranteed_after(std::size_t right_answers) const;

    bool operator==(const Ladder&) const = default;
};

inline constexpr Money million = 1'000'000;

Ladder classic_ladder();

/// The same climb to the same top sum in `count` rungs: fewer leave sums out, and more put steps between them.
Ladder fitted(const Ladder& ladder, std::size_t count);

/// A sum on each line, from the lowest, with a star after one that is guaranteed.
std::string write_rungs(const std::vector<Rung>& rungs);

inline constexpr std::size_t most_written_rungs = 100;

struct LadderFault {
    enum class Kind { empty, not_a_sum, not_rising, too_many };

    Kind kind;
    std::size_t line;

    bool operator==(const LadderFault&) const = default;
};

/// Reads what write_rungs() writes, also with empty lines and with separators between thousands.
std::variant<std::vector<Rung>, LadderFault> read_rungs(const std::string& text);

} // namespace millionaire

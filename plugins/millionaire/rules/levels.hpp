#pragma once

#include "rules/question.hpp"

#include <map>

namespace millionaire {

/// How many questions a pack has at each level, no_level included.
using Census = std::map<int, std::size_t>;

/// The level to draw each question of a game from, for `wanted` questions or all that there are. The levels rise and
/// share the game evenly, so twelve levels give one each. Questions with no level come between them, as often as
/// their share of the pack.
std::vector<int> plan_levels(Census census, std::size_t wanted, kit::Random& random);

} // namespace millionaire

#include "rules/levels.hpp"

#include <algorithm>

namespace millionaire {
namespace {

/// Goes round the levels, taking one from each that has any left.
std::vector<int> share_out(Census census, std::size_t wanted, kit::Random& random) {
    std::vector<int> levels;
    while (levels.size() < wanted) {
        std::vector<int> round;
        std::erase_if(census, [](const auto& entry) { return entry.second == 0; });
        for (auto& [level, left] : census) {
            round.push_back(level);
            --left;
        }
        // The last round may be cut short, and mustn't always leave out the same levels.
        random.shuffle(round);
        levels.insert(levels.end(), round.begin(), round.end());
    }
    levels.resize(wanted);
    std::ranges::sort(levels);
    return levels;
}

} // namespace

std::vector<int> plan_levels(Census census, std::size_t wanted, kit::Random& random) {
    std::size_t total = 0;
    for (const auto& [level, count] : census)
        total += count;
    wanted = std::min(wanted, total);

    std::size_t without_level = 0;
    for (std::size_t drawn = 0; drawn < wanted; ++drawn) {
        if (random.index(total - drawn) < census[no_level] - without_level)
            ++without_level;
    }
    census.erase(no_level);
    std::vector<int> levels = share_out(std::move(census), wanted - without_level, random);
    while (levels.size() < wanted)
        levels.insert(levels.begin() + random.between(0, static_cast<int>(levels.size())), no_level);
    return levels;
}

} // namespace millionaire

#include "rules/lifelines.hpp"

#include <algorithm>
#include <numeric>

namespace millionaire {
namespace {

std::size_t any_wrong(const Puzzle& puzzle, kit::Random& random) {
    return puzzle.wrong[random.index(puzzle.wrong.size())];
}

} // namespace

Picks fifty_fifty(const Puzzle& puzzle, kit::Random& random) {
    Picks removed = puzzle.wrong;
    std::erase(removed, any_wrong(puzzle, random));
    return removed;
}

Advice phone_friend(const Puzzle& puzzle, kit::Random& random) {
    Advice advice;
    advice.wording = random.index(60);
    if (random.chance(95 - 5 * puzzle.level, 100)) {
        advice.answer = puzzle.right;
        advice.sure = random.chance(2, 3);
    } else if (random.chance(1, 2)) {
        advice.answer = any_wrong(puzzle, random);
        advice.sure = random.chance(1, 5);
    }
    return advice;
}

Votes ask_audience(const Puzzle& puzzle, kit::Random& random) {
    const std::size_t favourite = random.chance(4 * puzzle.level, 100) ? any_wrong(puzzle, random) : puzzle.right;

    // The harder the question, the more of the room is guessing and the thinner the favourite's lead.
    Votes votes{};
    votes[puzzle.right] = random.between(3, 8 + 3 * puzzle.level);
    for (const std::size_t answer : puzzle.wrong)
        votes[answer] = random.between(3, 8 + 3 * puzzle.level);
    votes[favourite] = std::ranges::max(votes) + random.between(3, 20) + 7 * (top_level - puzzle.level);

    const auto total = [&votes] { return std::accumulate(votes.begin(), votes.end(), 0); };
    const int voters = total();
    for (int& share : votes)
        share = share * 100 / voters;
    votes[favourite] += 100 - total();
    return votes;
}

Votes share_of_hands(const Votes& hands) {
    const int voters = std::accumulate(hands.begin(), hands.end(), 0);
    Votes votes{};
    Votes remainders{};
    for (std::size_t answer = 0; answer < hands.size(); ++answer) {
        votes[answer] = hands[answer] * 100 / voters;
        remainders[answer] = hands[answer] * 100 % voters;
    }
    while (std::accumulate(votes.begin(), votes.end(), 0) < 100) {
        const auto largest = static_cast<std::size_t>(std::ranges::max_element(remainders) - remainders.begin());
        ++votes[largest];
        remainders[largest] = 0;
    }
    return votes;
}

} // namespace millionaire

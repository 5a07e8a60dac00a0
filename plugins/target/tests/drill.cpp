#include "kit/testing/drill.hpp"

#include "store/history.hpp"

namespace target {
namespace {

static_assert(kit::most_records <= History::totals_in_record);

Result round_for(int number) {
    return {std::vector<Shot>(10, {number, Millis(300 + number), 0.25, -0.5}), number, true};
}

void add_round(History& history, int number) {
    history.add(classic, round_for(number), {});
}

/// All three tables must agree: the rounds, their count among the bests, and the last one's shots.
std::vector<int> rounds_in(History& history) {
    const Record record = history.record(classic);
    std::vector<int> numbers = kit::numbers_of(record.totals, [](int number) { return round_for(number).total(); });
    const Result last = history.last_round(classic);
    if (record.rounds != std::ssize(numbers) || last != (numbers.empty() ? Result{} : round_for(numbers.back())))
        numbers.push_back(kit::wrong_record);
    return numbers;
}

} // namespace
} // namespace target

std::vector<kit::DrilledStore> kit::drilled_stores() {
    return {drilled("history.sqlite3", target::add_round, target::rounds_in)};
}

#include "kit/testing/drill.hpp"

#include "store/results.hpp"

namespace unitris {
namespace {

Entry entry_for(int number) {
    return {{Millis(9000 + number), 40, 100 * number, 2, 3}, kit::drill_text(number)};
}

void add_entry(Results& results, int number) {
    results.add(Mode::arcade, entry_for(number));
}

std::vector<int> entries_in(Results& results) {
    return kit::numbers_of(results.best(Mode::arcade, 100), entry_for);
}

} // namespace
} // namespace unitris

std::vector<kit::DrilledStore> kit::drilled_stores() {
    return {drilled("results.sqlite3", unitris::add_entry, unitris::entries_in)};
}

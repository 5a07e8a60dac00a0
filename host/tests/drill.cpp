#include "kit/testing/drill.hpp"

#include "runner/records.hpp"

namespace {

struct RecordsIn : host::Records {
    explicit RecordsIn(const std::filesystem::path& folder) : Records(host::Folders({}, kit::to_utf8(folder))) {}
};

std::pair<std::string, std::string> game_and_result(int number) {
    return {"game-" + std::to_string(number), kit::drill_text(number)};
}

void report(RecordsIn& records, int number) {
    const auto [game, result] = game_and_result(number);
    records.set_result(game, result);
}

std::vector<int> reported(RecordsIn& records) {
    std::map<std::string, std::string> results;
    for (const auto& [game, record] : records.all())
        results[game] = record.result;
    return kit::numbers_of(std::vector<std::pair<std::string, std::string>>(results.begin(), results.end()),
                           game_and_result);
}

} // namespace

std::vector<kit::DrilledStore> kit::drilled_stores() {
    return {drilled("records.sqlite3", report, reported)};
}

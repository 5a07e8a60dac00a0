#pragma once

#include "rules/result.hpp"

#include "kit/store/store.hpp"

namespace target {

/// What a preset's complete rounds add up to. Each best is missing until there is one.
struct Record {
    int rounds = 0;
    std::optional<int> best_total;
    std::optional<int> best_shot;
    std::optional<Millis> fastest_hit;
    /// Of the latest rounds, oldest first.
    std::vector<int> totals;
};

/// Every round and shot, in history.sqlite3.
class History {
public:
    static constexpr int totals_in_record = 30;

    explicit History(const std::filesystem::path& folder);

    bool add(const Preset& preset, const Result& result, std::chrono::sys_seconds played);

    Record record(const Preset& preset);
    /// One with no shots if none has been played.
    Result last_round(const Preset& preset);

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    kit::Store store_;
};

} // namespace target

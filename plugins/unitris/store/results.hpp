#pragma once

#include "rules/result.hpp"

#include "kit/store/store.hpp"

#include <optional>

namespace unitris {

struct Entry {
    Result result;
    std::string name; ///< Empty in Classic, whose bests are personal.
    std::chrono::sys_seconds played{};
    bool operator==(const Entry&) const = default;
};

struct Saved {
    std::int64_t id;
    int rank; ///< From 1. Of equal results, the earlier ranks higher.
};

/// Every game that was played, in results.sqlite3.
class Results {
public:
    explicit Results(const std::filesystem::path& folder);

    /// None if saving failed.
    std::optional<Saved> add(Mode mode, const Entry& entry);
    void rename(std::int64_t id, const std::string& name);

    /// The best first.
    std::vector<Entry> best(Mode mode, int most);

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    kit::Store store_;
};

} // namespace unitris

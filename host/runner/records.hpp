#pragma once

#include "catalog/folders.hpp"

#include "kit/store/settings.hpp"

#include <chrono>

namespace host {

struct PlayRecord {
    std::chrono::sys_seconds last_played{}; ///< The epoch if never.
    std::chrono::milliseconds time_played{};
    std::string result;

    bool operator==(const PlayRecord&) const = default;
};

/// What the runner remembers of each game for the launcher, in records.sqlite3.
class Records {
public:
    explicit Records(const Folders& folders);

    /// Also notes that the game was last played now.
    bool add_time(const std::string& id, std::chrono::milliseconds time);
    bool set_result(const std::string& id, const std::string& line);

    /// By id.
    std::map<std::string, PlayRecord> all();

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    kit::Store store_;
};

/// The host's setting of that name holds a language code, or nothing for the system's.
inline constexpr const char* language_setting = "language";
std::string chosen_language(const kit::Settings& settings);

} // namespace host

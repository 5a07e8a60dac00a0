#pragma once

#include "runner/records.hpp"
#include "runner/status.hpp"

#include <dropcade/plugin.h>

#include <condition_variable>
#include <functional>
#include <optional>

namespace host {

/// The host's thread beside a game: it pings, passes on requests to quit, and keeps the game's record.
/// Any thread may call it. Like its thread, it lasts until the process ends.
class Supervisor {
public:
    using Report = std::function<void(const Status&)>;

    Supervisor(const Folders& folders, std::string id, Report report);

    void loaded(const dropcade_plugin& game);
    void ready();
    void alive();
    void save_result(const std::string& line);
    /// The game's `run` has returned.
    void returned();

    /// Asks the game to quit, and ends the process if it hasn't in time, or when asked again.
    void quit();

private:
    using Clock = std::chrono::steady_clock;

    [[noreturn]] void watch();
    void save_time();
    void report_troubles();

    std::string id_;
    Report report_;

    std::mutex mutex_;
    std::condition_variable changed_;
    dropcade_plugin game_{};
    std::optional<Clock::time_point> next_ping_;
    std::optional<Clock::time_point> quit_by_;
    bool was_ready_ = false;
    bool awaits_answer_ = false;

    /// Apart from the rest, so that a slow disk holds up no call from the game's UI thread.
    std::mutex records_mutex_;
    Records records_;
    std::optional<Clock::time_point> counted_until_;
};

} // namespace host

#pragma once

#include "catalog/folders.hpp"
#include "check/trial.hpp"

#include <condition_variable>
#include <optional>

namespace host {

/// Runs trials, one at a time, and ends one that is overdue.
class Referee {
public:
    /// `patience` multiplies the time limits.
    Referee(fs::path file, int patience) : file_(std::move(file)), patience_(patience) {}

    /// What went wrong, or nothing.
    std::optional<std::string> judge(const std::string& check_id, const Folders& folders);

    /// Any thread. Ends the trial under way, and any later one at once.
    void interrupt();
    bool interrupted();

private:
    void hear(const std::string& line);
    bool await_end();

    fs::path file_;
    int patience_;

    std::mutex mutex_;
    std::condition_variable news_;
    Step step_ = Step::reading;
    std::string reason_;
    bool ended_ = false;
    bool interrupted_ = false;
};

} // namespace host

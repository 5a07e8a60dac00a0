#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

namespace host::system {

/// Calls back, on another thread, at the first change to what lies directly in any of some folders. Reading is no
/// change, and a folder that can't be watched is skipped. To go on watching, make a new one.
///
/// Not wxFileSystemWatcher, which on Windows crashes when destroyed after a change.
class ChangeWatch {
public:
    ChangeWatch(const std::vector<std::filesystem::path>& folders, std::function<void()> on_change);
    ~ChangeWatch();
    ChangeWatch(const ChangeWatch&) = delete;
    ChangeWatch& operator=(const ChangeWatch&) = delete;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace host::system

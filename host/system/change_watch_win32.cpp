#include "system/change_watch.hpp"

#include <windows.h>

namespace host::system {

struct ChangeWatch::State {
    struct Watch {
        HANDLE change;
        HANDLE wait;
    };

    std::function<void()> on_change;
    std::vector<Watch> watches;
};

ChangeWatch::ChangeWatch(const std::vector<std::filesystem::path>& folders, std::function<void()> on_change)
    : state_(std::make_unique<State>(State{std::move(on_change), {}})) {
    constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
                              FILE_NOTIFY_CHANGE_LAST_WRITE;
    const auto notify = [](void* state, BOOLEAN /*timed_out*/) { static_cast<State*>(state)->on_change(); };
    for (const std::filesystem::path& folder : folders) {
        State::Watch watch{FindFirstChangeNotificationW(folder.c_str(), FALSE, changes), nullptr};
        if (watch.change == INVALID_HANDLE_VALUE)
            continue;
        RegisterWaitForSingleObject(&watch.wait, watch.change, notify, state_.get(), INFINITE, WT_EXECUTEONLYONCE);
        state_->watches.push_back(watch);
    }
}

ChangeWatch::~ChangeWatch() {
    for (const State::Watch& watch : state_->watches) {
        UnregisterWaitEx(watch.wait, INVALID_HANDLE_VALUE); // Waits for a call that is under way.
        FindCloseChangeNotification(watch.change);
    }
}

} // namespace host::system

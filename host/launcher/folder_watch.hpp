#pragma once

#include "catalog/message.hpp"
#include "system/change_watch.hpp"

#include "kit/ui/alarm.hpp"

#include <optional>

namespace host {

/// Calls back soon after anything changes in the plugins folders, in the folders inside them, or in the data folder.
/// It also calls back once at the start, for what changed before it watched.
class FolderWatch : public wxEvtHandler {
public:
    FolderWatch(std::vector<fs::path> folders, fs::path data, std::function<void()> on_change);

private:
    void look_soon();
    void look();

    std::vector<fs::path> folders_;
    fs::path data_;
    std::function<void()> on_change_;
    kit::Alarm alarm_;
    bool will_look_ = false;
    std::optional<system::ChangeWatch> changes_;
};

} // namespace host

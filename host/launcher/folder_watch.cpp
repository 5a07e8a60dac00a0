#include "launcher/folder_watch.hpp"

#include "catalog/catalog.hpp"

#include "kit/ui/translation.hpp"

#include <wx/log.h>

#include <set>

namespace host {
namespace {

/// For a folder that doesn't exist, its nearest parent that does, where its coming shows.
std::set<fs::path> folders_to_watch(const std::vector<fs::path>& folders, const fs::path& data) {
    std::set<fs::path> found;
    std::error_code error;
    const auto add = [&](const fs::path& folder) { found.insert(fs::canonical(folder, error)); };
    for (fs::path folder : folders) {
        for (const fs::path& own : folders_in(folder))
            add(own);
        while (!fs::is_directory(folder, error) && folder.has_relative_path())
            folder = folder.parent_path();
        add(folder);
    }
    add(data);
    found.erase(fs::path());
    return found;
}

} // namespace

FolderWatch::FolderWatch(std::vector<fs::path> folders, fs::path data, std::function<void()> on_change)
    : folders_(std::move(folders)), data_(std::move(data)), on_change_(std::move(on_change)),
      alarm_([this] { look(); }) {
    // The events themselves can't be relied on, so each is only a hint to look again.
    Bind(wxEVT_FSWATCHER, [this](wxFileSystemWatcherEvent&) { look_soon(); });
    look_soon();
}

void FolderWatch::look_soon() {
    // One look for a burst of events, and none put off by a long copy.
    if (!std::exchange(will_look_, true))
        alarm_.set(std::chrono::milliseconds(200));
}

void FolderWatch::look() {
    will_look_ = false;
    // A new watcher each time, since one goes silent for a folder that was deleted and made again.
    const wxLogNull quiet;
    watcher_ = std::make_unique<wxFileSystemWatcher>();
    watcher_->SetOwner(this);
    for (const fs::path& folder : folders_to_watch(folders_, data_)) {
        watcher_->Add(wxFileName::DirName(kit::to_wx(kit::to_utf8(folder))),
                      wxFSW_EVENT_CREATE | wxFSW_EVENT_DELETE | wxFSW_EVENT_RENAME | wxFSW_EVENT_MODIFY |
                          wxFSW_EVENT_ATTRIB);
    }
    on_change_();
}

} // namespace host

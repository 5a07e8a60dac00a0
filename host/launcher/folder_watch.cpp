#include "launcher/folder_watch.hpp"

#include "catalog/catalog.hpp"

namespace host {
namespace {

/// For a folder that doesn't exist, its nearest parent that does, where its coming shows.
std::vector<fs::path> folders_to_watch(const std::vector<fs::path>& folders, const fs::path& data) {
    std::vector<fs::path> found{data};
    for (fs::path folder : folders) {
        std::ranges::copy(folders_in(folder), std::back_inserter(found));
        for (std::error_code ignored; !fs::is_directory(folder, ignored) && folder.has_relative_path();)
            folder = folder.parent_path();
        found.push_back(folder);
    }
    return found;
}

} // namespace

FolderWatch::FolderWatch(std::vector<fs::path> folders, fs::path data, std::function<void()> on_change)
    : folders_(std::move(folders)), data_(std::move(data)), on_change_(std::move(on_change)),
      alarm_([this] { look(); }) {
    look_soon();
}

void FolderWatch::look_soon() {
    // One look for a burst of events, and none put off by a long copy.
    if (!std::exchange(will_look_, true))
        alarm_.set(std::chrono::milliseconds(200));
}

void FolderWatch::look() {
    will_look_ = false;
    // Watching comes before looking, so that no change falls between the two.
    changes_.emplace(folders_to_watch(folders_, data_), [this] { CallAfter([this] { look_soon(); }); });
    on_change_();
}

} // namespace host

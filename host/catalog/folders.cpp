#include "catalog/folders.hpp"

#include "system/system.hpp"

#include <algorithm>

namespace host {

fs::path tidy_folder(const fs::path& folder) {
    const fs::path normal = fs::absolute(folder).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

Folders::Folders(const std::vector<std::string>& plugins, const std::string& data)
    : data_(data.empty() ? system::user_data_folder() : tidy_folder(kit::to_path(data))) {
    const auto add = [this](const fs::path& folder) {
        if (std::ranges::count(plugins_, folder) == 0)
            plugins_.push_back(folder);
    };
    for (const std::string& given : plugins) {
        // As from an unset variable in a script; it must not come to mean the working directory.
        if (given.empty())
            throw Failure(message("--plugins needs the name of a folder."));
        add(tidy_folder(kit::to_path(given)));
        plugin_options_.insert(plugin_options_.end(), {"--plugins", kit::to_utf8(tidy_folder(kit::to_path(given)))});
    }
    add(user_plugins());
    add(tidy_folder(system::program("dropcade").parent_path() / DROPCADE_PLUGINS_FROM_PROGRAMS));
}

Folders Folders::with_data(fs::path data) const {
    Folders changed = *this;
    changed.data_ = std::move(data);
    return changed;
}

std::vector<std::string> Folders::with_options(std::vector<std::string> words) const {
    words.insert(words.end(), plugin_options_.begin(), plugin_options_.end());
    words.insert(words.end(), {"--data", kit::to_utf8(data_)});
    return words;
}

fs::path Folders::user_plugins() {
    return system::user_data_folder() / "plugins";
}

} // namespace host

#include "catalog/folders.hpp"

#include "system/system.hpp"

#include <algorithm>

namespace host {
namespace {

fs::path tidy(const fs::path& folder) {
    const fs::path normal = fs::absolute(folder).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

} // namespace

Folders::Folders(const std::vector<std::string>& plugins, const std::string& data)
    : data_(data.empty() ? system::user_data_folder() : tidy(kit::to_path(data))) {
    const auto add = [this](const fs::path& folder) {
        if (std::ranges::count(plugins_, folder) == 0)
            plugins_.push_back(folder);
    };
    for (const std::string& given : plugins) {
        // As from an unset variable in a script; it must not come to mean the working directory.
        if (given.empty())
            throw Failure(message("--plugins needs the name of a folder."));
        add(tidy(kit::to_path(given)));
        options_.insert(options_.end(), {"--plugins", kit::to_utf8(tidy(kit::to_path(given)))});
    }
    add(user_plugins());
    add(tidy(system::program("dropcade").parent_path() / DROPCADE_PLUGINS_FROM_PROGRAMS));
    options_.insert(options_.end(), {"--data", kit::to_utf8(data_)});
}

fs::path Folders::user_plugins() {
    return system::user_data_folder() / "plugins";
}

} // namespace host

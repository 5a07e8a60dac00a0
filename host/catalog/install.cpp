#include "catalog/install.hpp"

#include "catalog/library.hpp"
#include "system/system.hpp"

#include <algorithm>

namespace host {
namespace {

Plugin plugin_at(const fs::path& source) {
    if (!fs::is_directory(source))
        return {source, read_manifest(source), false};
    std::vector<Plugin> found;
    for (const fs::path& file : libraries_in(source)) {
        try {
            found.push_back({file, read_manifest(file), true});
        } catch (const OtherLibrary&) {
            continue; // One of its helpers.
        }
    }
    if (found.size() != 1)
        throw Failure(message("A folder can be added only if it holds exactly one game. Add the game's file instead."));
    return found.front();
}

/// Those in the folder with this id, shadowed ones too.
std::vector<Plugin> installed_as(const std::string& id, const fs::path& plugins_folder) {
    const Catalog catalog = scan({plugins_folder});
    std::vector<Plugin> found;
    for (const auto* plugins : {&catalog.games, &catalog.services})
        std::ranges::copy_if(*plugins, std::back_inserter(found),
                             [&](const Plugin& one) { return one.manifest.id == id; });
    for (const Problem& problem : catalog.problems) {
        if (problem.id == id)
            found.push_back({problem.file, {}, problem.file.parent_path() != plugins_folder});
    }
    return found;
}

fs::path free_name(const fs::path& folder, const std::string& stem, const std::string& suffix) {
    fs::path name = folder / (stem + suffix);
    for (int number = 2; fs::exists(fs::symlink_status(name)); ++number)
        name = (folder / stem).concat('-' + std::to_string(number) + suffix);
    return name;
}

} // namespace

Manifest install(const fs::path& source, const fs::path& plugins_folder) {
    const Plugin plugin = plugin_at(source);
    const std::string& id = plugin.manifest.id;
    const std::vector<Plugin> replaced = installed_as(id, plugins_folder);
    if (std::ranges::any_of(replaced, [&](const Plugin& old) { return fs::equivalent(old.file, plugin.file); }))
        return plugin.manifest;

    // Copied under a hidden name first: the catalog never sees half of it, and a failure costs no older version.
    fs::create_directories(plugins_folder);
    const fs::path hidden = free_name(plugins_folder, ".adding-" + std::to_string(system::process_id()), "");
    try {
        if (plugin.has_own_folder) {
            fs::create_directory(hidden);
            for (const fs::path& file : libraries_in(source))
                fs::copy_file(file, hidden / file.filename());
        } else {
            fs::copy_file(source, hidden);
        }
        std::ranges::for_each(replaced, uninstall);
        fs::rename(hidden, free_name(plugins_folder, id, plugin.has_own_folder ? "" : system::library_suffix));
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(hidden, ignored);
        throw;
    }
    return plugin.manifest;
}

void uninstall(const Plugin& plugin) {
    const fs::path folder = plugin.file.parent_path();
    // A link, perhaps to an author's build folder, goes without what it points to.
    if (plugin.has_own_folder && fs::is_symlink(folder)) {
        fs::remove(folder);
        return;
    }
    fs::remove(plugin.file);
    if (!plugin.has_own_folder)
        return;
    const std::vector<fs::path> helpers = helpers_beside(plugin.file);
    if (helpers.size() == libraries_in(folder).size()) {
        for (const fs::path& helper : helpers)
            fs::remove(helper);
    }
    if (fs::is_empty(folder))
        fs::remove(folder);
}

} // namespace host

#include "catalog/catalog.hpp"

#include "catalog/library.hpp"

#include <algorithm>
#include <set>

namespace host {
namespace {

void read_folder(const fs::path& folder, bool is_own_folder, std::vector<Plugin>& plugins,
                 std::vector<Problem>& problems) {
    const std::vector<fs::path> files = libraries_in(folder);
    std::vector<Problem> other_libraries;
    for (const fs::path& file : files) {
        try {
            plugins.push_back({file, read_manifest(file), is_own_folder});
        } catch (const OtherLibrary& other) {
            other_libraries.push_back({file, other.reason, {}});
        } catch (const Failure& failure) {
            problems.push_back({file, failure.reason, {}});
        }
    }
    const bool are_helpers = is_own_folder && other_libraries.size() < files.size();
    if (!are_helpers)
        problems.insert(problems.end(), other_libraries.begin(), other_libraries.end());
}

/// In the order in which they win: for each id, the higher version first.
std::vector<Plugin> read_plugins_folder(const fs::path& folder, std::vector<Problem>& problems) {
    std::error_code error;
    if (const fs::directory_iterator opened(folder, error); error && error != std::errc::no_such_file_or_directory)
        problems.push_back({folder, message("This plugins folder can't be read ({0}).", error.message()), {}});

    std::vector<Plugin> plugins;
    read_folder(folder, false, plugins, problems);
    for (const fs::path& own : folders_in(folder))
        read_folder(own, true, plugins, problems);
    std::ranges::stable_sort(plugins, [](const Plugin& a, const Plugin& b) {
        return a.manifest.id != b.manifest.id ? a.manifest.id < b.manifest.id
                                              : is_older(b.manifest.version, a.manifest.version);
    });
    return plugins;
}

/// Keeps the first plugin of each id.
void drop_shadowed(std::vector<Plugin>& plugins, std::vector<Problem>& problems) {
    std::vector<Plugin> kept;
    std::map<std::string, std::size_t> index_by_id;
    for (Plugin& plugin : plugins) {
        const auto [found, is_first] = index_by_id.emplace(plugin.manifest.id, kept.size());
        if (is_first) {
            kept.push_back(std::move(plugin));
            continue;
        }
        const Plugin& winner = kept[found->second];
        if (std::error_code ignored; fs::equivalent(winner.file, plugin.file, ignored))
            continue;
        problems.push_back(
            {plugin.file,
             message("It is shadowed by {0} (version {1}), which has the same id. Remove one of the two.",
                     kit::to_utf8(winner.file), winner.manifest.version),
             plugin.manifest.id});
    }
    plugins = std::move(kept);
}

/// Whether it dropped any.
bool drop_needy(std::vector<Plugin>& plugins, Catalog& catalog) {
    std::set<fs::path> needy;
    for (const Plugin& plugin : plugins) {
        if (const std::optional<Message> need = catalog.unmet_need(plugin.manifest)) {
            catalog.problems.push_back({plugin.file, *need, plugin.manifest.id});
            needy.insert(plugin.file);
        }
    }
    return std::erase_if(plugins, [&](const Plugin& plugin) { return needy.contains(plugin.file); }) > 0;
}

/// One file reached by two paths is one problem.
void drop_repeats(std::vector<Problem>& problems) {
    std::set<fs::path> seen;
    std::erase_if(problems, [&](const Problem& problem) {
        std::error_code error;
        const fs::path real = fs::canonical(problem.file, error);
        return !seen.insert(error ? problem.file : real).second;
    });
}

} // namespace

const Plugin* Catalog::provider_of(const std::string& service_id) const {
    const auto found = std::ranges::find_if(
        services, [&](const Plugin& plugin) { return std::ranges::count(plugin.manifest.gives, service_id) > 0; });
    return found == services.end() ? nullptr : &*found;
}

std::optional<Message> Catalog::unmet_need(const Manifest& manifest) const {
    for (const std::string& id : manifest.needs) {
        if (provider_of(id) == nullptr) {
            return message("It needs the service {0}, which no plugin here gives. Add the plugin that does, or update "
                           "Dropcade.",
                           id);
        }
    }
    return std::nullopt;
}

Catalog scan(const std::vector<fs::path>& folders) {
    Catalog catalog;
    for (const fs::path& folder : folders) {
        for (Plugin& plugin : read_plugins_folder(folder, catalog.problems))
            (plugin.manifest.kind == Manifest::Kind::game ? catalog.games : catalog.services)
                .push_back(std::move(plugin));
    }
    drop_shadowed(catalog.services, catalog.problems);
    // A service that goes may have been what another needed.
    while (drop_needy(catalog.services, catalog)) {
    }
    // Before shadowing, so that a game that can't be played hides no other.
    drop_needy(catalog.games, catalog);
    drop_shadowed(catalog.games, catalog.problems);
    drop_repeats(catalog.problems);
    return catalog;
}

std::vector<fs::path> folders_in(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (entry->is_directory(error) && !entry->path().filename().native().starts_with('.'))
            found.push_back(entry->path());
    }
    std::ranges::sort(found, {}, &fs::path::native);
    return found;
}

} // namespace host

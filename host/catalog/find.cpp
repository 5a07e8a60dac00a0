#include "catalog/find.hpp"

#include "catalog/library.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>

namespace host {

std::shared_future<Catalog> scan_when_asked(const Folders& folders) {
    return std::async(std::launch::deferred, scan, folders.plugins());
}

fs::path find_file(const std::string& name, const std::shared_future<Catalog>& catalog) {
    const fs::path file = kit::to_path(name);
    if (file.has_parent_path())
        return fs::absolute(file);
    for (const std::vector<Plugin>* plugins : {&catalog.get().games, &catalog.get().services}) {
        for (const Plugin& plugin : *plugins) {
            if (boost::iequals(plugin.manifest.id, name))
                return plugin.file;
        }
    }
    if (is_named_like_library(file))
        return fs::absolute(file);
    for (const Problem& problem : catalog.get().problems) {
        if (problem.id == name || kit::to_utf8(problem.file.stem()) == name)
            throw Failure(problem.reason);
    }
    throw Failure(message("There is no game with this id. \"dropcade list\" shows those there are."));
}

Plugin plugin_in(const fs::path& file, const Folders& folders) {
    const bool lies_loose = std::ranges::any_of(folders.plugins(), [&](const fs::path& folder) {
        std::error_code ignored;
        return fs::equivalent(folder, file.parent_path(), ignored);
    });
    return {file, read_manifest(file), !lies_loose};
}

} // namespace host

#include "runner/loader.hpp"

#include "runner/private_copy.hpp"

#include <boost/dll/shared_library.hpp>

#include <cstring>
#include <set>

namespace host {
namespace {

/// Never unloaded: a library's threads and handlers may outlive any point at which that could be done.
const boost::dll::shared_library& open_library(const fs::path& file, std::set<std::string>& tried) {
    namespace mode = boost::dll::load_mode;
    try {
        static auto& loaded = *new std::vector<std::unique_ptr<boost::dll::shared_library>>;
        return *loaded.emplace_back(
            std::make_unique<boost::dll::shared_library>(file, mode::rtld_now | mode::load_with_altered_search_path));
    } catch (const std::system_error& error) {
        const std::string missing = missing_library(file, error);
        if (missing.empty()) {
            throw Failure(message("It could not be loaded ({0}). Ask the author for a version built for this system.",
                                  load_error_text(error)));
        }
        // Linux looks beside a library only if that was linked to, but takes one that is loaded already.
        const fs::path beside = file.parent_path() / kit::to_path(missing);
        if (!fs::exists(beside) || !tried.insert(missing).second) {
            throw MissingLibrary(
                message("It needs the library {0}, which was not found. Install that, or put it together with "
                        "the game in a folder of their own.",
                        missing));
        }
        open_library(beside, tried);
        return open_library(file, tried);
    }
}

Failure breaks_contract(const std::string& detail) {
    return Failure(
        message("It doesn't give what a plugin must ({0}). Ask the author for a corrected version.", detail));
}

} // namespace

dropcade_plugin load(const Plugin& plugin) {
    std::set<std::string> tried;
    const boost::dll::shared_library& library = open_library(make_private_copy(plugin), tried);
    if (!library.has("dropcade_entry"))
        throw breaks_contract("the symbol dropcade_entry is not exported");
    const dropcade_plugin* given = library.get<decltype(dropcade_entry)>("dropcade_entry")();
    if (given == nullptr)
        throw breaks_contract("dropcade_entry returned NULL");

    dropcade_plugin table{};
    const std::size_t whole_fields = given->size / sizeof(void*) * sizeof(void*);
    std::memcpy(&table, given, std::min(whole_fields, sizeof table));
    if (plugin.manifest.kind == Manifest::Kind::game && (table.run == nullptr || table.request_quit == nullptr))
        throw breaks_contract("a game's table needs its size, run and request_quit");
    if (plugin.manifest.kind == Manifest::Kind::service && table.provide == nullptr)
        throw breaks_contract("a service's table needs its size and provide");
    return table;
}

} // namespace host

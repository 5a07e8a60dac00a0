#include "cli/list.hpp"

#include "catalog/catalog.hpp"
#include "runner/records.hpp"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <iostream>

namespace host {
namespace {

std::string shown(const fs::path& path) {
    return printable(kit::to_utf8(path));
}

} // namespace

void print_list(std::ostream& out, const Folders& folders) {
    const Catalog catalog = scan(folders.plugins());
    const std::string language = chosen_language(kit::Settings(folders.data()));
    std::size_t id_width = 0;
    std::size_t version_width = 0;
    for (const Plugin& game : catalog.games) {
        id_width = std::max(id_width, game.manifest.id.size());
        version_width = std::max(version_width, game.manifest.version.size());
    }

    out << (catalog.games.empty() ? "No games were found.\n" : "Games:\n") << std::left;
    for (const Plugin& game : catalog.games) {
        out << "  " << std::setw(static_cast<int>(id_width + 2)) << game.manifest.id
            << std::setw(static_cast<int>(version_width + 2)) << game.manifest.version
            << game.manifest.name.in(language) << '\n';
    }
    if (!catalog.problems.empty())
        out << "\nCan't be played:\n";
    for (const Problem& problem : catalog.problems)
        out << "  " << shown(problem.file) << "\n    " << problem.reason.english() << '\n';
    out << "\nFolders searched:\n";
    for (const fs::path& folder : folders.plugins()) {
        std::error_code ignored;
        out << "  " << shown(folder) << (fs::exists(folder, ignored) ? "\n" : " (doesn't exist)\n");
    }
}

void print_json_list(std::ostream& out, const Folders& folders) {
    using Json = nlohmann::ordered_json;
    const Catalog catalog = scan(folders.plugins());
    const std::string language = chosen_language(kit::Settings(folders.data()));
    const std::map<std::string, PlayRecord> records = Records(folders).all();
    const auto describe = [&](const Plugin& plugin) {
        return Json{{"id", plugin.manifest.id},
                    {"name", plugin.manifest.name.in(language)},
                    {"version", plugin.manifest.version},
                    {"path", kit::to_utf8(plugin.file)}};
    };

    Json list{
        {"games", Json::array()}, {"services", Json::array()}, {"problems", Json::array()}, {"folders", Json::array()}};
    for (const Plugin& game : catalog.games) {
        Json& entry = list["games"].emplace_back(describe(game));
        if (const auto record = records.find(game.manifest.id); record != records.end()) {
            entry["result"] = record->second.result;
            entry["last_played"] = record->second.last_played.time_since_epoch().count();
            entry["played_ms"] = record->second.time_played.count();
        }
    }
    for (const Plugin& service : catalog.services)
        list["services"].emplace_back(describe(service))["gives"] = service.manifest.gives;
    for (const Problem& problem : catalog.problems)
        list["problems"].push_back({{"path", kit::to_utf8(problem.file)}, {"reason", problem.reason.english()}});
    for (const fs::path& folder : folders.plugins())
        list["folders"].push_back(kit::to_utf8(folder));
    out << list.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void print_no_display(const Folders& folders) {
    std::cerr << "There is no display, so the launcher can't open.\n\n";
    print_list(std::cout, folders);
    std::cout << "\nThese work without a display:\n  dropcade list [--json]\n  dropcade check FILE\n  dropcade new "
                 "DIR\n  dropcade --help\n";
}

} // namespace host

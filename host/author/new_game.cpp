#include "author/new_game.hpp"

#include "catalog/catalog.hpp"
#include "system/system.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <fstream>
#include <iostream>

namespace host {
namespace {

/// "Mój żółw 2" gives "moj-zolw-2".
std::string id_from(const std::string& name) {
    std::vector<std::string> words;
    boost::split(words, kit::plain_letters(name),
                 !(boost::is_from_range('a', 'z') || boost::is_from_range('0', '9') || boost::is_any_of("_")));
    std::erase(words, "");
    return boost::join(words, "-");
}

/// "space-rocks" gives "Space rocks". It goes between quotes in C and in JSON.
std::string title_from(std::string name) {
    std::ranges::replace_if(name, boost::is_any_of("-_\"\\"), ' ');
    boost::trim(name, std::locale::classic());
    if (!name.empty())
        name.front() = std::toupper(name.front(), std::locale::classic());
    return name;
}

std::string choose_id(const Folders& folders, const NewGame& request, const std::string& name) {
    std::string id = request.id.empty() ? id_from(name) : request.id;
    if (!is_safe_id(id)) {
        throw std::runtime_error('"' + printable(request.id.empty() ? name : id) +
                                 "\" makes no id. Give one with --id: up to 64 of a-z, 0-9, '.', '-' and '_'.");
    }
    const Catalog catalog = scan(folders.plugins());
    const auto has_id = [&](const Plugin& plugin) { return plugin.manifest.id == id; };
    if (request.id.empty() &&
        (std::ranges::any_of(catalog.games, has_id) || std::ranges::any_of(catalog.services, has_id))) {
        throw std::runtime_error("A plugin with the id \"" + id +
                                 "\" is installed, and the two would share their data. Give another with --id.");
    }
    return id;
}

void write_text(const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << text << std::flush))
        throw std::runtime_error("Can't write " + printable(kit::to_utf8(file)));
}

std::string as_shell_word(const std::string& word) {
    return word.find_first_of(" '&()[]#;") == std::string::npos ? word : '"' + word + '"';
}

} // namespace

int new_game(const Folders& folders, const NewGame& request) {
    const fs::path sdk = (system::program("dropcade").parent_path() / DROPCADE_SDK_FROM_PROGRAMS).lexically_normal();
    const fs::path pattern = sdk / "templates" / request.kind;
    if (!fs::is_directory(pattern))
        throw std::runtime_error("There is no SDK in " + kit::to_utf8(sdk) +
                                 ". On Debian and Ubuntu, install dropcade-dev.");
    if (request.folder.empty())
        throw std::runtime_error("The folder needs a name.");
    const fs::path folder = tidy_folder(kit::to_path(request.folder));
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        throw std::runtime_error(printable(kit::to_utf8(folder)) + " is there already. Name a new or empty folder.");

    const std::string name = printable(kit::to_utf8(folder.filename()));
    const std::string id = choose_id(folders, request, name);
    const std::string title = title_from(name);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(pattern)) {
        if (entry.is_directory())
            continue;
        std::ifstream stream(entry.path(), std::ios::binary);
        std::string text(std::istreambuf_iterator<char>(stream), {});
        boost::replace_all(text, request.kind + "-template", id);
        boost::replace_all(text, "Template Game", title.empty() || title.size() > 200 ? id : title);
        write_text(folder / entry.path().lexically_relative(pattern), text);
    }
    write_text(folder / ".gitignore", "/build/\n/sdk.cmake\n");
    write_text(folder / "sdk.cmake",
               "# Where the dropcade that made this game keeps its SDK. Without this file, CMake searches.\n"
               "set(Dropcade_DIR [==[" +
                   kit::to_utf8((sdk / "cmake").generic_u8string()) + "]==] CACHE PATH \"The Dropcade SDK\")\n");

    const auto in_folder = [&](const std::string& part) {
        return as_shell_word(kit::to_utf8((kit::to_path(request.folder) / part).make_preferred()));
    };
    std::cout << "Made the game \"" << id << "\". Build and play it with:\n\n"
              << "  cmake -S " << as_shell_word(request.folder) << " -B " << in_folder("build") << '\n'
              << "  cmake --build " << in_folder("build") << " --parallel\n"
              << "  dropcade play " << in_folder("build/" + id + system::library_suffix) << '\n';
    return 0;
}

} // namespace host

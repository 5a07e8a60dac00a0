#include "cli/list.hpp"
#include "cli/options.hpp"
#include "launcher/icons.hpp"
#include "launcher/launcher.hpp"
#include "system/system.hpp"

#include <iostream>

int main(int count, char** values) try {
    CLI::App command("Dropcade's launcher: choose a game and play it.", "dropcade-launcher");
    host::FolderOptions options;
    options.add_to(command);
    std::string icon_of;
    command.add_option(host::draw_icon_option, icon_of)->group("");
    try {
        host::parse(command, host::system::arguments(count, values));
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }

    if (!icon_of.empty()) {
        host::draw_icon(kit::to_path(icon_of));
        return 0;
    }

    const host::Folders folders = options.folders();
    std::future<host::Catalog> first_scan = std::async(std::launch::async, host::scan, folders.plugins());
    kit::App app("dropcade");
    if (!app.started()) {
        host::print_no_display(folders);
        return 1;
    }
    host::Launcher launcher(folders, std::move(first_scan));
    app.run();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "dropcade-launcher: " << error.what() << '\n';
    return 1;
}

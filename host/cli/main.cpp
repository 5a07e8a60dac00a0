#include "author/new_game.hpp"
#include "author/watch.hpp"
#include "check/check.hpp"
#include "check/trial.hpp"
#include "cli/list.hpp"
#include "cli/options.hpp"
#include "runner/play.hpp"
#include "system/system.hpp"

#include <charconv>
#include <iostream>

namespace host {
namespace {

constexpr int usage_error = 2;

/// CLI11 by itself would read 010 as octal, and take a number that doesn't fit.
std::uint64_t parse_seed(const std::string& text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size())
        throw CLI::ValidationError("--seed", "must be a whole number from 0 to 18446744073709551615");
    return seed;
}

int open_launcher(const Folders& folders) {
    if (system::has_display())
        return system::hand_over(system::program("dropcade-launcher"), folders.with_options());
    print_no_display(folders);
    return 1;
}

int run(std::vector<std::string> arguments) {
    PlayRequest request;
    if (const auto dashes = std::ranges::find(arguments, "--"); dashes != arguments.end()) {
        request.arguments.assign(dashes + 1, arguments.end());
        arguments.erase(dashes, arguments.end());
    }

    CLI::App app("Dropcade hosts games that are one library file each. With no command, it opens the launcher.",
                 "dropcade");
    app.set_version_flag("--version", "Dropcade " DROPCADE_VERSION);
    app.require_subcommand(0, 1);

    CLI::App& list = *app.add_subcommand("list", "List the games, and the libraries that can't be played");
    bool json = false;
    list.add_flag("--json", json, "Print JSON");

    CLI::App& play = *app.add_subcommand("play", "Play one game in this process; what follows -- goes to the game");
    play.add_option("game", request.game, "A game's id, or its file")->type_name("ID|FILE")->required();
    play.add_option_function<std::string>(
            "--seed", [&](const std::string& text) { request.seed = parse_seed(text); },
            "Repeat the game with this seed")
        ->type_name("N");
    play.add_option("--status-pipe", request.status_pipe)->group(""); // For the launcher alone.

    bool watching = false;
    play.add_flag("--watch", watching, "Play it in a child process, and restart that whenever the file is rebuilt");

    CLI::App& check = *app.add_subcommand("check", "Test one plugin against the contract");
    CheckRequest checking;
    check.add_option("plugin", checking.plugin, "A plugin's file, or its id")->type_name("FILE")->required();
    check.add_flag("--json", json, "Print JSON");
    check.add_option("--patience", checking.patience, "Multiply the time limits, for a slow machine or build")
        ->type_name("N")
        ->check(CLI::Range(1, 100));
    std::string trial;
    check.add_option("--trial", trial)
        ->group("")
        ->needs(check.add_option("--status-pipe", request.status_pipe)->group(""));

    CLI::App& create = *app.add_subcommand("new", "Start a game that builds and plays at once");
    NewGame game;
    create.add_option("folder", game.folder, "A new or empty folder; the game is named after it")
        ->type_name("DIR")
        ->required();
    create.add_option("--template", game.kind, "wx: C++ with the kit and wxWidgets (the default); c: plain C")
        ->transform(CLI::IsMember({"wx", "c"}, CLI::ignore_case));
    create.add_option("--id", game.id, "The game's id, if not the folder's name")->type_name("ID");

    FolderOptions options;
    for (CLI::App* command : {&app, &list, &play, &check, &create})
        options.add_to(*command);
    try {
        parse(app, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : usage_error;
    }

    const Folders folders = options.folders();
    if (play.parsed())
        return (watching ? watch : host::play)(folders, request);
    if (check.parsed() && !trial.empty())
        return run_trial(folders, kit::to_path(checking.plugin), trial, *request.status_pipe);
    if (check.parsed())
        return host::check(folders, checking, json);
    if (create.parsed())
        return new_game(folders, game);
    if (!list.parsed())
        return open_launcher(folders);
    (json ? print_json_list : print_list)(std::cout, folders);
    return std::cout.flush() ? 0 : 1;
}

} // namespace
} // namespace host

int main(int count, char** values) try {
    host::system::prepare_console_program();
    return host::run(host::system::arguments(count, values));
} catch (const std::exception& error) {
    std::cerr << "dropcade: " << error.what() << '\n';
    return 1;
}

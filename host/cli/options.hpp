#pragma once

#include "catalog/folders.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace host {

/// The options that every command takes.
struct FolderOptions {
    void add_to(CLI::App& command) {
        command
            .add_option_function<std::vector<std::string>>(
                "--plugins", [this](const auto& given) { plugins.insert(plugins.end(), given.begin(), given.end()); },
                "One more folder of plugins, searched first; may be repeated")
            ->type_name("DIR")
            ->allow_extra_args(false);
        command.add_option("--data", data, "The folder for results, settings and logs")->type_name("DIR");
    }

    Folders folders() const { return {plugins, data}; }

    std::vector<std::string> plugins;
    std::string data;
};

/// Throws CLI::ParseError, also for --help.
inline void parse(CLI::App& command, const std::vector<std::string>& arguments) {
    // On Windows, a path such as /games would otherwise pass for an option.
    command.allow_windows_style_options(false);
    command.parse(std::vector(arguments.rbegin(), arguments.rend()));
}

} // namespace host

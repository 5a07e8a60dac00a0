#pragma once

#include <optional>
#include <string>
#include <vector>

namespace millionaire::importer {

struct CommandLine {
    enum class Verb { help, import, export_pack };

    Verb verb = Verb::help;
    std::string file;
    std::string pack;
    std::string language;
    std::optional<int> answers_from;
    bool dry_run = false;
    bool json = false;
};

/// Prints the help if that is asked for. Throws what is wrong with the arguments.
CommandLine parse_command_line(std::vector<std::string> arguments);

} // namespace millionaire::importer

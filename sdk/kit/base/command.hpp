#pragma once

#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

namespace kit {

/// What `dropcade play GAME -- ARGUMENT...` asks of a game that has a command line.
struct Command {
    std::vector<std::string> arguments;
    std::filesystem::path data_folder;
    /// As kit::language() gives it.
    std::string language;
    /// Set by another thread, as for Ctrl+C.
    const std::atomic<bool>& quit_requested;
};

/// Runs in place of the game, with no display. It fails by throwing the cause, which the host prints.
using RunCommand = void (*)(const Command&);

} // namespace kit

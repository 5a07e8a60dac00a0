#pragma once

#include "catalog/folders.hpp"
#include "catalog/manifest.hpp"

#include <cstdint>
#include <optional>

namespace host {

struct PlayRequest {
    std::string game; ///< An id or a file.
    std::optional<std::uint64_t> seed;
    std::vector<std::string> arguments;
    /// Where a launcher listens.
    std::optional<std::uintptr_t> status_pipe;
};

/// Changes the environment, so no other thread may be running. Throws if the desktop has none that suits the game.
void choose_window_system(const Manifest& manifest);

/// Plays one game in this process, and gives the exit status.
int play(const Folders& folders, const PlayRequest& request);

} // namespace host

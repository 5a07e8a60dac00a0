#pragma once

#include "catalog/folders.hpp"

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

/// Plays one game in this process, and gives the exit status.
int play(const Folders& folders, const PlayRequest& request);

} // namespace host

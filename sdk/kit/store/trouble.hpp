#pragma once

#include <filesystem>
#include <string>

namespace kit {

/// Something that went wrong with a stored file, which the player should be told.
struct Trouble {
    enum class Kind {
        damaged,    ///< `file` is where it was kept; a new one takes its place.
        too_new,    ///< A later version wrote it. It is left alone, so nothing can be saved.
        unreadable, ///< It is left alone.
        not_saved,
    };

    Kind kind;
    std::filesystem::path file;
    std::string cause;
};

/// Renames a damaged file to a name that nothing will overwrite, and says how that went.
Trouble keep_aside(const std::filesystem::path& file, const std::string& cause);

} // namespace kit

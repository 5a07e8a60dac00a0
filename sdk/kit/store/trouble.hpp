#pragma once

#include <filesystem>
#include <string>
#include <vector>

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

/// What has gone wrong in any of these stores since each was last asked.
template <class... Stores>
std::vector<Trouble> take_troubles(Stores&... stores) {
    std::vector<Trouble> all;
    for (const std::vector<Trouble>& some : {stores.take_troubles()...})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

/// Renames a damaged file to a name that nothing will overwrite, and says how that went.
Trouble keep_aside(const std::filesystem::path& file, const std::string& cause);

} // namespace kit

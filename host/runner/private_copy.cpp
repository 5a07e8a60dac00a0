#include "runner/private_copy.hpp"

#include "catalog/library.hpp"
#include "system/system.hpp"

#include <charconv>
#include <random>

namespace host {
namespace {

constexpr std::string_view copy_prefix = "dropcade-run-";

/// The cache first, since /tmp often forbids running code; /tmp for a home that is read-only.
std::vector<fs::path> places_for_copies() {
    std::error_code ignored;
    return {system::user_cache_folder(), fs::temp_directory_path(ignored)};
}

} // namespace

fs::path make_private_folder() {
    const std::string name =
        std::string(copy_prefix) + std::to_string(system::process_id()) + '-' + std::to_string(std::random_device()());
    std::error_code error;
    for (const fs::path& place : places_for_copies()) {
        fs::create_directories(place, error);
        if (!error && fs::create_directory(place / name, error)) {
            fs::permissions(place / name, fs::perms::owner_all);
            return place / name;
        }
    }
    throw fs::filesystem_error("no folder", error);
}

fs::path make_private_copy(const Plugin& plugin) try {
    const fs::path folder = make_private_folder();
    // The helpers lie beside the file itself, not beside a link to it.
    const fs::path original = fs::canonical(plugin.file);
    if (plugin.has_own_folder || fs::is_symlink(plugin.file)) {
        for (const fs::path& helper : helpers_beside(plugin.has_own_folder ? plugin.file : original))
            fs::copy_file(helper, folder / helper.filename());
    }
    fs::path copy = folder / plugin.file.filename();
    fs::copy_file(original, copy);
    // The original may have changed since the catalog read it.
    read_manifest(copy);
    return copy;
} catch (const fs::filesystem_error& error) {
    throw Failure(message("It could not be copied to {0} to be played ({1}). Check that there is room and permission.",
                          kit::to_utf8(system::user_cache_folder()), error.code().message()));
}

void remove_private_copies() {
    for (const fs::path& place : places_for_copies()) {
        for (const fs::path& folder : folders_in(place)) {
            const std::string name = kit::to_utf8(folder.filename());
            if (!name.starts_with(copy_prefix))
                continue;
            std::uint32_t owner = 0;
            std::from_chars(name.data() + copy_prefix.size(), name.data() + name.size(), owner);
            if (std::error_code ignored; owner == system::process_id() || !system::process_exists(owner))
                fs::remove_all(folder, ignored);
        }
    }
}

} // namespace host

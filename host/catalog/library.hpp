#pragma once

#include "catalog/manifest.hpp"

#include <istream>

namespace host {

/// A sound library that is no plugin for this system. In a game's own folder, that is no fault.
struct OtherLibrary : Failure {
    using Failure::Failure;
};

/// By its name alone: NAME.so, NAME.so.1.2, NAME.dll or NAME.dylib, unless hidden.
bool is_named_like_library(const fs::path& file);

/// The files directly in a folder that are, in order.
std::vector<fs::path> libraries_in(const fs::path& folder);

/// Reads a plugin's manifest without loading it. Throws a Failure that tells the user what is wrong.
Manifest read_manifest(const fs::path& file);
Manifest read_manifest(std::istream& library);

/// The symbols that a plugin with a readable manifest exports.
std::vector<std::string> read_exports(const fs::path& plugin);

/// The libraries beside a plugin that are whole and are no plugins themselves.
std::vector<fs::path> helpers_beside(const fs::path& plugin);

} // namespace host

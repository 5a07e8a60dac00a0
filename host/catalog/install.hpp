#pragma once

#include "catalog/catalog.hpp"

namespace host {

/// Copies a plugin, or a folder's plugin with its libraries, into a plugins folder, in place of any there with its id.
/// Throws, changing nothing, if it is no plugin for this system.
Manifest install(const fs::path& source, const fs::path& plugins_folder);

/// Deletes a plugin's file, and its helper libraries if no other plugin shares them. Its data stays.
void uninstall(const Plugin& plugin);

} // namespace host

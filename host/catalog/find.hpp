#pragma once

// From what a user types to a plugin.

#include "catalog/catalog.hpp"
#include "catalog/folders.hpp"

#include <future>

namespace host {

/// Reads the folders on the first thread that waits for it, so a game given by its file can load first.
std::shared_future<Catalog> scan_when_asked(const Folders& folders);

/// The file that an id or a path means; a path's need not exist. An id never means one in the working directory.
fs::path find_file(const std::string& name, const std::shared_future<Catalog>& catalog);

/// Throws why the file is no plugin.
Plugin plugin_in(const fs::path& file, const Folders& folders);

} // namespace host

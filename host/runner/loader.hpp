#pragma once

#include "catalog/catalog.hpp"

#include <dropcade/plugin.h>

namespace host {

/// A library that the plugin was linked to is nowhere to be found.
struct MissingLibrary : Failure {
    using Failure::Failure;
};

/// Loads a private copy of a plugin for good. Gives its table at this host's length, with null for what it lacks.
dropcade_plugin load(const Plugin& plugin);

/// After loading `file` failed with `error`: the library that it needs and the system can't find, or nothing.
std::string missing_library(const fs::path& file, const std::system_error& error);

/// The system's own words, without the wrapper's.
std::string load_error_text(const std::system_error& error);

} // namespace host

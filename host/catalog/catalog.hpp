#pragma once

#include "catalog/manifest.hpp"

#include <optional>

namespace host {

struct Plugin {
    fs::path file;
    Manifest manifest;
    /// It doesn't lie loose in a plugins folder, so the libraries beside it are its own.
    bool has_own_folder = false;

    bool operator==(const Plugin&) const = default;
};

/// A library that can't be played.
struct Problem {
    fs::path file;
    Message reason;
    std::string id; ///< If its manifest could be read.

    bool operator==(const Problem&) const = default;
};

struct Catalog {
    /// Each in the order of the folders, then of the ids.
    std::vector<Plugin> games;
    std::vector<Plugin> services;
    std::vector<Problem> problems;

    const Plugin* provider_of(const std::string& service_id) const;

    /// Why the plugin can't work with these services, if so.
    std::optional<Message> unmet_need(const Manifest& manifest) const;

    bool operator==(const Catalog&) const = default;
};

/// Reads the libraries in these folders, and in the folders directly inside them.
Catalog scan(const std::vector<fs::path>& folders);

/// The folders directly inside one, unless hidden, in order.
std::vector<fs::path> folders_in(const fs::path& folder);

} // namespace host

#pragma once

#include "catalog/message.hpp"

#include <map>

namespace host {

/// One text in several languages.
struct Translated {
    std::map<std::string, std::string> by_language;

    /// In that language, else in English, else in any.
    std::string in(const std::string& language) const;
    bool operator==(const Translated&) const = default;
};

struct Manifest {
    enum class Kind { game, service };

    std::string id;
    Kind kind = Kind::game;
    std::string version;
    Translated name;
    Translated description;
    std::string icon; ///< SVG.
    std::vector<std::string> needs;
    std::vector<std::string> gives;
    bool places_windows = false;

    bool operator==(const Manifest&) const = default;
};

/// Throws a Failure that names what is wrong.
Manifest parse_manifest(std::string_view text);

/// Whether it can name a folder on every system. Lower case only, because Windows doesn't tell cases apart.
bool is_safe_id(std::string_view id);

/// `detail` is for the author, in English.
Failure broken_manifest(const std::string& detail);

/// Number by number, and 1.0-beta before 1.0.
bool is_older(const std::string& version, const std::string& other);

} // namespace host

#pragma once

#include <map>
#include <string_view>

namespace kit {

using Assets = std::map<std::string_view, std::string_view>;

/// The bytes of the files that the build embedded, by their paths below assets/.
const Assets& assets();

/// Throws if there is no such file.
inline std::string_view asset(std::string_view name) {
    return assets().at(name);
}

} // namespace kit

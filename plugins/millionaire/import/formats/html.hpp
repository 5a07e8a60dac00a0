#pragma once

#include <string>
#include <string_view>

namespace millionaire::importer {

/// With characters in place of "&quot;", "&#039;" and the like. What isn't a known entity stays as it is.
std::string without_entities(std::string_view html);

/// The text that a browser would show.
std::string without_markup(std::string_view html);

} // namespace millionaire::importer

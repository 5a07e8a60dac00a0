#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace kit {

/// Marks English text that is translated later, so that xgettext finds it.
constexpr const char* translatable(const char* english) {
    return english;
}

// Every std::string holds UTF-8. A path's own string() and constructor use the code page on Windows.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

/// With English and Polish letters small and unaccented, to compare texts however they were typed.
std::string plain_letters(std::string_view text);

/// Puts values in place of {0} to {9}. What they hold stays text, braces included.
std::string fill(std::string_view pattern, std::span<const std::string> values);

} // namespace kit

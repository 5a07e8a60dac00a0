#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace millionaire::importer {

struct PlainLine {
    std::string text;
    /// How many of its last bytes were bold.
    std::size_t bold_end = 0;
};

/// A line without the marks of Markdown that a quiz copied from a chat has. None if it has none.
std::optional<PlainLine> without_markdown(std::string_view line);

} // namespace millionaire::importer

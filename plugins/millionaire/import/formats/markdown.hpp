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

/// A line without the marks of a heading and of bold text, as in a quiz copied from a chat. None if it has neither.
std::optional<PlainLine> without_markdown(std::string_view line);

} // namespace millionaire::importer

#pragma once

#include "kit/base/text.hpp"

#include <array>
#include <stdexcept>

namespace millionaire::importer {

/// Something to tell the user: in English on the command line, and translated in a window.
struct Message {
    const char* pattern = "";
    std::array<std::string, 2> values{};

    std::string english() const { return kit::fill(pattern, values); }
};

/// xgettext finds the texts by this name.
inline Message message(const char* pattern, std::string first = {}, std::string second = {}) {
    return {pattern, {std::move(first), std::move(second)}};
}

/// Why nothing of a file can be imported.
struct Refusal : std::runtime_error {
    explicit Refusal(Message why) : std::runtime_error(why.english()), reason(std::move(why)) {}

    Message reason;
};

/// The bytes are no text in the chosen language's code page, though they may be in another's.
struct WrongCodePage : Refusal {
    using Refusal::Refusal;
};

} // namespace millionaire::importer

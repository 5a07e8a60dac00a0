#pragma once

#include "kit/base/text.hpp"

#include <stdexcept>
#include <vector>

namespace host {

namespace fs = std::filesystem;

/// Something to tell the user, kept as an English pattern and its values so that the launcher can translate it.
struct Message {
    std::string pattern;
    std::vector<std::string> values;

    std::string english() const { return kit::fill(pattern, values); }
    bool operator==(const Message&) const = default;
};

/// Outside text made fit to show: valid UTF-8, on one line, without control characters.
std::string printable(const std::string& text);

template <class... Values>
Message message(const char* pattern, const Values&... values) {
    return {pattern, {printable(values)...}};
}

struct Failure : std::runtime_error {
    explicit Failure(Message why) : std::runtime_error(why.english()), reason(std::move(why)) {}
    Message reason;
};

/// The reason of a Failure, or any other exception's own text.
Message reason_of(const std::exception& error);

} // namespace host

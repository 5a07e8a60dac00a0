#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kit {

struct Letter {
    int version = 0;
    std::string content;
};

/// Puts a line before the content: "FORMAT VERSION LENGTH CRC". The CRC-32 covers all the rest. `format` is one word.
std::string seal(std::string_view format, const Letter& letter);

/// None unless every byte is as seal() left it.
std::optional<Letter> unseal(std::string_view format, std::string_view bytes);

} // namespace kit

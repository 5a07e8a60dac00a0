#include "kit/base/text.hpp"

namespace kit {

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string plain_letters(std::string_view text) {
    constexpr std::string_view accented = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"; // Two bytes each.
    constexpr std::string_view bare = "acelnoszzacelnoszz";
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool starts_pair = (byte & 0xE0) == 0xC0;
        const std::size_t found = starts_pair ? accented.find(text.substr(at, 2)) : std::string_view::npos;
        if (found == std::string_view::npos) {
            plain += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        } else {
            plain += bare[found / 2];
            ++at;
        }
    }
    return plain;
}

std::string fill(std::string_view pattern, std::span<const std::string> values) {
    std::string text;
    while (!pattern.empty()) {
        const bool braced = pattern.size() >= 3 && pattern[0] == '{' && pattern[2] == '}';
        const std::size_t index = braced ? std::string_view("0123456789").find(pattern[1]) : values.size();
        if (index < values.size()) {
            text += values[index];
            pattern.remove_prefix(3);
        } else {
            text += pattern.front();
            pattern.remove_prefix(1);
        }
    }
    return text;
}

} // namespace kit

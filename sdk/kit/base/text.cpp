#include "kit/base/text.hpp"

namespace kit {

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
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

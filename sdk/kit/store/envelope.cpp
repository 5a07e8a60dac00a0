#include "kit/store/envelope.hpp"

#include <boost/crc.hpp>

#include <charconv>

namespace kit {

std::string seal(std::string_view format, const Letter& letter) {
    const std::string heading =
        std::string(format) + ' ' + std::to_string(letter.version) + ' ' + std::to_string(letter.content.size()) + ' ';
    boost::crc_32_type crc;
    crc.process_bytes(heading.data(), heading.size());
    crc.process_bytes(letter.content.data(), letter.content.size());
    return heading + std::to_string(crc.checksum()) + '\n' + letter.content;
}

std::optional<Letter> unseal(std::string_view format, std::string_view bytes) {
    const std::size_t line_end = bytes.find('\n');
    if (line_end == std::string_view::npos || line_end <= format.size())
        return std::nullopt;
    Letter letter{0, std::string(bytes.substr(line_end + 1))};
    std::from_chars(&bytes[format.size() + 1], &bytes[line_end], letter.version);
    if (seal(format, letter) != bytes)
        return std::nullopt;
    return letter;
}

} // namespace kit

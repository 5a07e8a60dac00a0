#include "sound/wav.hpp"

#include <cstdint>
#include <cstring>

namespace media {

std::optional<PlainWav> read_plain(Wav wav) {
    constexpr std::size_t header = 44;
    if (wav.size() < header || !wav.starts_with("RIFF") || wav.substr(8, 8) != "WAVEfmt " ||
        wav.substr(36, 4) != "data")
        return std::nullopt;
    const auto number = [wav](std::size_t place, std::size_t bytes) {
        std::uint32_t value = 0;
        std::memcpy(&value, wav.data() + place, bytes);
        return value;
    };
    const bool is_pcm_16 = number(20, 2) == 1 && number(34, 2) == 16;
    const std::size_t channels = number(22, 2);
    const std::uint32_t rate = number(24, 4);
    if (!is_pcm_16 || channels < 1 || channels > 2 || rate < 22050 || rate > 48000)
        return std::nullopt;
    std::string_view samples = wav.substr(header, number(40, 4));
    samples.remove_suffix(samples.size() % (2 * channels));
    return PlainWav{{static_cast<int>(rate), static_cast<int>(channels)}, samples};
}

} // namespace media

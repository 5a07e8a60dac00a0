#pragma once

#include <optional>
#include <string_view>

namespace media {

/// The bytes of a WAV file, known by their address. Empty for none.
using Wav = std::string_view;

struct Format {
    int rate = 44100;
    int channels = 2;

    bool operator==(const Format&) const = default;
};

struct PlainWav {
    Format format;
    std::string_view samples;
};

/// The commonest kind of WAV, 16-bit samples after a header of 44 bytes, which can be played where it lies.
/// None for any other, which SDL must decode into a copy.
std::optional<PlainWav> read_plain(Wav wav);

} // namespace media

#include "sound/wav.hpp"

#include "kit/testing/fuzz.hpp"

void kit::fuzz(std::string_view bytes) {
    const std::optional<media::PlainWav> wav = media::read_plain(bytes);
    if (!wav)
        return;
    const std::string_view samples = wav->samples;
    fuzz_check(samples.begin() >= bytes.begin() && samples.end() <= bytes.end(), "the samples lie in the file");
    fuzz_check(wav->format.channels == 1 || wav->format.channels == 2, "it is mono or stereo");
    fuzz_check(samples.size() % (2 * static_cast<std::size_t>(wav->format.channels)) == 0, "every frame is whole");
}

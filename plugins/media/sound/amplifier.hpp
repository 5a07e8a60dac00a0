#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <span>

namespace media {

/// The last stage of the mix: sets its loudness without a click, and turns it down for as long as it would clip.
class Amplifier {
public:
    static constexpr float ceiling = 30000;

    explicit Amplifier(float gain) : wanted_(gain), gain_(gain) {}

    /// From any thread.
    void set_gain(float gain) { wanted_ = gain; }

    void amplify(std::span<std::int16_t> samples) {
        // Shares of the way, for each sample: a few milliseconds to a new gain, a tenth of a second to recover.
        constexpr float glide = 1.0F / 256;
        constexpr float recovery = 1.0F / 4096;
        const float wanted = wanted_;
        for (std::int16_t& sample : samples) {
            gain_ = std::abs(wanted - gain_) < 1e-3F ? wanted : gain_ + (wanted - gain_) * glide;
            const float loud = static_cast<float>(sample) * gain_;
            peak_ = std::max({std::abs(loud), peak_ * (1 - recovery), ceiling});
            sample = static_cast<std::int16_t>(loud * (ceiling / peak_));
        }
    }

private:
    std::atomic<float> wanted_;
    float gain_;
    float peak_ = ceiling;
};

} // namespace media

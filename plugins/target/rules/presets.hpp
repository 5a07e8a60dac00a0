#pragma once

#include "kit/base/text.hpp"

#include <array>
#include <chrono>

namespace target {

using Millis = std::chrono::milliseconds;

struct Preset {
    const char* id; ///< As stored in the history.
    const char* name;
    int diameter; ///< Device-independent pixels.
    Millis exposure;
    int shots;
};

inline constexpr std::array presets{
    Preset{"classic", kit::translatable("Classic"), 150, Millis(1000), 10},
    Preset{"warm-up", kit::translatable("Warm-up"), 240, Millis(2000), 5},
    Preset{"sniper", kit::translatable("Sniper"), 80, Millis(1500), 10},
    Preset{"reflex", kit::translatable("Reflex"), 150, Millis(700), 10},
    Preset{"marathon", kit::translatable("Marathon"), 120, Millis(1000), 25},
};

inline constexpr const Preset& classic = presets[0];

} // namespace target

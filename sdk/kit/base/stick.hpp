#pragma once

namespace kit {

/// Reads a pad's stick as one of four directions. The axes go from -32768, which is left or up, to 32767.
struct Stick {
    enum class Lean { none, up, down, left, right };

    int x = 0;
    int y = 0;
    Lean lean = Lean::none;

    /// Call when x or y has changed. A direction is easier to keep than to take, so that a stick that trembles at
    /// the threshold or on a diagonal presses nothing twice.
    void settle() {
        constexpr int threshold = 16000;
        constexpr int head_start = 4000;
        const Lean before = lean;
        int strongest = threshold;
        lean = Lean::none;
        const auto weigh = [&](Lean candidate, int push) {
            push += candidate == before ? head_start : 0;
            if (push > strongest) {
                strongest = push;
                lean = candidate;
            }
        };
        weigh(Lean::left, -x);
        weigh(Lean::right, x);
        weigh(Lean::up, -y);
        weigh(Lean::down, y);
    }
};

} // namespace kit

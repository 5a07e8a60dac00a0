#pragma once

#include "rules/result.hpp"

#include "kit/base/random.hpp"

namespace target {

/// In device-independent pixels from the field's corner.
struct Spot {
    double x = 0;
    double y = 0;
    bool operator==(const Spot&) const = default;
};

/// The part of the screen that targets appear in, in device-independent pixels.
struct Field {
    int width;
    int height;
};

enum class Phase {
    waiting, ///< No target is out.
    showing, ///< One waits for a shot.
    scored,  ///< It was hit, and shows the score.
    closing, ///< A moment after the last target, so that a late click still lands in the game.
    paused,
    over,
};

/// One round. Times are play time since its start, and never go back.
class Round {
public:
    Round(const Preset& preset, Field field, std::uint64_t seed);

    /// Lets everything that is due by `now` happen.
    void advance(Millis now);
    void click(Spot spot, Millis now);
    void pause();
    void resume(Millis now);
    void end() { phase_ = Phase::over; }

    Phase phase() const { return phase_; }
    /// When the phase changes by itself; never while paused or over.
    std::optional<Millis> deadline() const;
    /// Of the target that is out, or was last.
    Spot centre() const { return centre_; }
    int shots_at_this_target() const { return shots_at_this_target_; }
    const Preset& preset() const { return preset_; }
    const Result& result() const { return result_; }

private:
    void enter(Phase phase, Millis start, Millis length);
    void wait_for_target(Millis start);
    void show_target();
    void hide_target();

    Preset preset_;
    Field field_;
    kit::Random random_;
    Phase phase_ = Phase::waiting;
    Millis started_{};
    Millis deadline_{};
    Spot centre_;
    int shots_at_this_target_ = 0;
    int unshot_in_a_row_ = 0;
    Result result_;
};

} // namespace target

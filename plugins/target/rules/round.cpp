#include "rules/round.hpp"

#include <algorithm>
#include <cmath>

namespace target {
namespace {

constexpr int shortest_wait_ms = 1000;
constexpr int longest_wait_ms = 3000;
constexpr Millis score_stays(2000);
constexpr Millis closing_lasts(400);
constexpr int unshot_to_pause = 5;

int score_at(double x, double y) {
    return static_cast<int>(std::lround(top_score * std::max(0.0, 1 - std::sqrt(x * x + y * y))));
}

} // namespace

Round::Round(const Preset& preset, Field field, std::uint64_t seed) : preset_(preset), field_(field), random_(seed) {
    wait_for_target(Millis(0));
}

std::optional<Millis> Round::deadline() const {
    return phase_ == Phase::paused || phase_ == Phase::over ? std::nullopt : std::optional(deadline_);
}

void Round::advance(Millis now) {
    while (deadline() && deadline_ <= now) {
        if (phase_ == Phase::waiting)
            show_target();
        else if (phase_ == Phase::closing)
            end();
        else
            hide_target();
    }
}

void Round::click(Spot spot, Millis now) {
    advance(now);
    if (phase_ != Phase::showing || result_.complete)
        return;

    const double radius = preset_.diameter / 2.0;
    const double x = (spot.x - centre_.x) / radius;
    const double y = (spot.y - centre_.y) / radius;
    const Shot shot{score_at(x, y), now - started_, x, y};
    result_.shots.push_back(shot);
    result_.complete = std::ssize(result_.shots) == preset_.shots;
    ++shots_at_this_target_;
    unshot_in_a_row_ = 0;
    if (shot.hit())
        enter(Phase::scored, now, score_stays);
}

void Round::pause() {
    if (phase_ != Phase::over)
        phase_ = result_.complete ? Phase::over : Phase::paused;
}

void Round::resume(Millis now) {
    if (phase_ != Phase::paused)
        return;
    unshot_in_a_row_ = 0;
    wait_for_target(now);
}

void Round::enter(Phase phase, Millis start, Millis length) {
    phase_ = phase;
    started_ = start;
    deadline_ = start + length;
}

void Round::wait_for_target(Millis start) {
    enter(Phase::waiting, start, Millis(random_.between(shortest_wait_ms, longest_wait_ms)));
}

void Round::show_target() {
    const auto along = [this](int length) {
        return random_.between(0, std::max(0, length - preset_.diameter)) + preset_.diameter / 2.0;
    };
    centre_.x = along(field_.width);
    centre_.y = along(field_.height);
    shots_at_this_target_ = 0;
    enter(Phase::showing, deadline_, preset_.exposure);
}

void Round::hide_target() {
    if (shots_at_this_target_ == 0) {
        ++result_.let_pass;
        ++unshot_in_a_row_;
    }
    if (result_.complete)
        enter(Phase::closing, deadline_, closing_lasts);
    else if (unshot_in_a_row_ == unshot_to_pause)
        pause();
    else
        wait_for_target(deadline_);
}

} // namespace target

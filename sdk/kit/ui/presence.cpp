#include "kit/ui/presence.hpp"

#include "kit/ui/effect_frame.hpp"

namespace kit {
namespace {

constexpr std::chrono::milliseconds between_looks(100);
/// While the focus passes between the game's windows, for a moment no window is active.
constexpr int looks_to_be_sure = 2;
/// The desktop may need a while to hand a new window the focus.
constexpr std::chrono::milliseconds first_look(600);

} // namespace

Presence::Presence(wxTopLevelWindow& window, std::function<void()> on_left)
    : window_(window), on_left_(std::move(on_left)), alarm_([this] { look(); }) {
    window.Bind(wxEVT_ACTIVATE, &Presence::on_activate, this);
}

void Presence::watch() {
    watching_ = true;
    looks_elsewhere_ = 0;
    alarm_.set(first_look);
}

void Presence::stop() {
    watching_ = false;
    alarm_.cancel();
}

void Presence::on_activate(wxActivateEvent& event) {
    event.Skip();
    looks_elsewhere_ = 0;
    if (watching_ && !event.GetActive())
        alarm_.set(between_looks);
}

void Presence::look() {
    looks_elsewhere_ = in_foreground(window_) ? 0 : looks_elsewhere_ + 1;
    if (looks_elsewhere_ >= looks_to_be_sure) {
        stop();
        on_left_();
    } else if (looks_elsewhere_ > 0 || !window_.IsActive()) {
        // An inactive window hears of no further switch, so keep looking until it is active again.
        alarm_.set(between_looks);
    }
}

} // namespace kit

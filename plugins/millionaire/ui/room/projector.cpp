#include "ui/room/projector.hpp"

#include "kit/ui/screens.hpp"

#include <utility>

namespace millionaire {

void Projector::switch_on(int display) {
    if (display == 0 || before_)
        return;
    const std::vector<kit::Screen> screens = kit::all_screens();
    const kit::Screen screen =
        display <= std::ssize(screens) ? screens[static_cast<std::size_t>(display) - 1] : kit::screen_of(window_);
    before_ = {window_.GetPosition(), window_.IsFullScreen()};
    place({window_.GetRect().CentreIn(screen.whole).GetPosition(), true});
}

void Projector::switch_off() {
    if (const std::optional<Placing> before = std::exchange(before_, std::nullopt))
        place(*before);
}

void Projector::place(const Placing& placing) {
    // A window fills the display that it is on, and can't be moved while it fills one.
    window_.ShowFullScreen(false);
    if (window_.IsMaximized())
        window_.Maximize(false);
    window_.Move(placing.corner);
    window_.ShowFullScreen(placing.full_screen);
}

} // namespace millionaire

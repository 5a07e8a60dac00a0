#pragma once

#include "kit/ui/app.hpp"
#include "kit/ui/effect_frame.hpp"
#include "kit/ui/presence.hpp"

#include <optional>

namespace target {

/// For as long as it lives, takes every click on every screen, and the keyboard, and shows the crosshair.
///
/// With a compositor it is an invisible window over each screen. Without one that would be black, so it is a single
/// pixel that captures the mouse, which in turn doesn't hold under XWayland, where there always is a compositor.
class Shield {
public:
    struct Handlers {
        std::function<void(wxPoint)> click; ///< In screen coordinates.
        std::function<void()> escape;
        std::function<void()> player_left;
        std::function<void()> close;
    };

    Shield(bool can_be_invisible, Handlers handlers);

    /// Goes back on top of the game's other windows, with the keyboard.
    void raise() { panes_.back()->Raise(); }

private:
    class Pane;

    std::vector<kit::Owned<kit::EffectFrame>> panes_;
    std::optional<kit::Presence> presence_;
};

} // namespace target

#pragma once

#include "kit/ui/app.hpp"
#include "kit/ui/effect_frame.hpp"
#include "kit/ui/presence.hpp"

#include <optional>

namespace target {

/// For as long as it lives, takes every click on every screen, and the keyboard, and shows the crosshair.
///
/// A window of one pixel holds the keyboard. With a compositor, an invisible window covers each screen. Without one
/// that would be black, so the pixel captures the mouse, which in turn doesn't hold under XWayland, where there always
/// is a compositor.
class Shield {
public:
    struct Handlers {
        std::function<void(wxPoint)> click; ///< In screen coordinates.
        std::function<void()> escape;
        std::function<void()> player_left;
        std::function<void()> close;
    };

    explicit Shield(Handlers handlers);

private:
    class Pane;

    std::vector<kit::Owned<kit::EffectFrame>> panes_;
    std::optional<kit::Presence> presence_;
};

} // namespace target

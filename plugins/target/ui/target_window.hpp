#pragma once

#include "rules/round.hpp"

#include "kit/ui/canvas.hpp"
#include "kit/ui/effect_frame.hpp"

namespace target {

/// One target. Each gets a new window: GTK may show an old one where it last stood before moving it.
class TargetWindow : public kit::EffectFrame {
public:
    /// `on_click` gets screen coordinates, for the few clicks that the shield doesn't take.
    TargetWindow(const wxRect& place, std::function<void(wxPoint)> on_click);

    /// Shows how the latest shot at it went.
    void show_shot(const Round& round);

private:
    void paint(kit::Painter& painter, const kit::Box& box) const;

    kit::Canvas* canvas_;
    std::optional<Shot> shot_;
    wxString shot_count_;
};

} // namespace target

#pragma once

#include "rules/round.hpp"

#include "kit/ui/canvas.hpp"
#include "kit/ui/effect_frame.hpp"
#include "kit/ui/screens.hpp"

namespace target {

/// The round window: the target itself, and the sign that stands in for it before a round and during a pause.
class TargetWindow : public kit::EffectFrame {
public:
    struct Sign {
        wxString heading;
        bool heading_has_arrows = false;
        wxString action;
        wxString keys;
    };

    /// Clicks on a sign.
    std::function<void()> on_action;
    std::function<void(int step)> on_arrow;
    /// A click on a target, in screen coordinates. The shield takes nearly all of these.
    std::function<void(wxPoint)> on_click;

    TargetWindow();

    /// In the middle of the screen, with the keyboard.
    void show_sign(const kit::Screen& screen, Sign sign);
    /// The same, where the player has gone to another program and keeps the keyboard.
    void leave_sign(const kit::Screen& screen, Sign sign);

    /// Shows the round's current target, or repaints it.
    void show_target(const Round& round, const wxRect& place);

    /// Where keys arrive.
    wxWindow& keyboard() { return *canvas_; }

private:
    void set_sign(const kit::Screen& screen, Sign sign);
    void paint(kit::Painter& painter, const kit::Box& box) const;
    void paint_sign(kit::Painter& painter, const Sign& sign) const;
    void paint_shot(kit::Painter& painter, const kit::Box& box, const Shot& shot) const;
    void on_mouse(wxMouseEvent& event);

    kit::Canvas* canvas_;
    std::optional<Sign> sign_;
    std::optional<Shot> last_shot_;
    wxString shot_count_;
    bool pressed_on_sign_ = false;
};

} // namespace target

#pragma once

#include "kit/ui/canvas.hpp"
#include "kit/ui/effect_frame.hpp"
#include "kit/ui/screens.hpp"

namespace target {

/// The target in the middle of the screen that says what to do, before a round and during a pause.
class SignWindow : public kit::EffectFrame {
public:
    struct Words {
        wxString heading;
        wxString action;
        wxString keys;
    };
    struct Handlers {
        std::function<void()> action;
        std::function<void()> escape;
        /// If given, the heading has arrows.
        std::function<void(int step)> arrow = {};
        std::function<void()> history = {};
    };

    SignWindow(const kit::Screen& screen, Words words, Handlers handlers);

    void set_heading(const wxString& heading);

private:
    void paint(kit::Painter& painter, const kit::Box& box) const;
    void on_key(wxKeyEvent& event) const;
    void on_mouse(wxMouseEvent& event);

    Words words_;
    Handlers handlers_;
    kit::Canvas* canvas_;
    bool pressed_ = false;
};

} // namespace target

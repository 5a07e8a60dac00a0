#pragma once

#include "ui/card.hpp"
#include "ui/drag.hpp"
#include "ui/scene.hpp"

#include "kit/ui/canvas.hpp"

namespace unitris {

/// Shows a scene and maybe a card over it, and turns keys and the pointer into what they mean.
class WellWindow : public kit::EffectFrame {
public:
    struct Handlers {
        /// Never for the system's own key repeat.
        std::function<void(Action)> press;
        std::function<void(Action)> release;
        /// The button went down on a cell, with no card up.
        std::function<void(Cell)> grab;
        std::function<void(int column)> drag_to;
        std::function<void()> let_go;
        /// Keys and the button may now be released without the well hearing of it.
        std::function<void()> input_lost;
    };

    WellWindow(Mode mode, Handlers handlers);

    void set_mode(Mode mode);
    const kit::Look& look() const { return theme_.look; }

    void show_scene(Scene scene);
    void show_card(std::optional<Card> card);
    /// Brings the trace out for the block just grabbed, or with none takes it away.
    void show_trace(const std::optional<Falling>& dragged);

private:
    void paint(kit::Painter& painter, const kit::Box& box);
    void on_key_down(wxKeyEvent& event);
    void on_button_down(wxMouseEvent& event);
    void on_button_up(wxMouseEvent& event);
    void on_motion(wxMouseEvent& event);
    void catch_up_with_pointer();
    void drag_to(const wxPoint& pointer);
    Cell cell_under(const wxPoint& point) const;
    kit::Box well_box() const;
    wxRect pixels_of(const kit::Box& box) const;

    Handlers handlers_;
    Mode mode_;
    Theme theme_;
    Scene scene_;
    std::optional<Card> card_;
    kit::Canvas* canvas_;
    std::optional<Drag> drag_;
    wxPoint pointer_; ///< Where it pressed or dragged last.
    Action pressed_on_card_ = Action::none;
};

} // namespace unitris

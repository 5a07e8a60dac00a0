#include "ui/well_window.hpp"

#include "rules/layout.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/utils.h>

namespace unitris {
namespace {

wxRect well_place(const kit::Screen& screen) {
    const auto area = [](const wxRect& rect) { return Area{rect.x, rect.y, rect.width, rect.height}; };
    const Area well = place_well(area(screen.whole), area(screen.work));
    return {well.x, well.y, well.width, well.height};
}

} // namespace

WellWindow::WellWindow(Mode mode, Handlers handlers)
    : EffectFrame("Unitris", well_place(kit::current_screen()),
                  {.always_on_top = true, .fixed_position = true, .system_menu = true}),
      handlers_(std::move(handlers)), mode_(mode), theme_(mode),
      canvas_(new kit::Canvas(
          this, [this](kit::Painter& painter, const kit::Box& box) { paint(painter, box); },
          kit::Canvas::Keys::takes)) {
    wxFrame::SetBackgroundColour(theme_.look.background);
    kit::set_icon(*this, kit::svg("icon.svg"));
    // On the canvas, because a capture hides keys from the frame.
    canvas_->Bind(wxEVT_KEY_DOWN, &WellWindow::on_key_down, this);
    canvas_->Bind(wxEVT_KEY_UP, [this](wxKeyEvent& event) {
        event.Skip();
        handlers_.release(action_of(event));
    });
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        canvas_->Bind(type, &WellWindow::on_button_down, this);
    canvas_->Bind(wxEVT_LEFT_UP, &WellWindow::on_button_up, this);
    canvas_->Bind(wxEVT_MOTION, &WellWindow::on_motion, this);
    canvas_->Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { handlers_.let_go(); });
    canvas_->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        handlers_.input_lost();
    });
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent&) { set_mode(mode_); });
    Bind(wxEVT_DISPLAY_CHANGED, [this](wxDisplayChangedEvent& event) {
        event.Skip();
        place(well_place(kit::screen_of(*this)));
    });
    canvas_->SetFocus();
}

void WellWindow::set_mode(Mode mode) {
    mode_ = mode;
    theme_ = Theme(mode);
    SetBackgroundColour(theme_.look.background);
    canvas_->Refresh();
}

void WellWindow::show_scene(Scene scene) {
    for (const kit::Box& box : changes(scene_, scene, well_box()))
        canvas_->RefreshRect(pixels_of(box), false);
    if (!card_ && scene.main != scene_.main)
        kit::describe(*canvas_, kit::Role::picture, scene.main.figure + '\n' + scene.main.caption);
    scene_ = std::move(scene);
}

void WellWindow::show_card(std::optional<Card> card) {
    card_ = std::move(card);
    pressed_on_card_ = Action::none;
    scene_ = {.tiles = scene_.tiles}; // A card has figures of its own, and the next scene is described afresh.
    if (card_)
        kit::describe(*canvas_, kit::Role::text, text_of(*card_));
    else if (!drag_)
        drag_.emplace(*canvas_, theme_);
    canvas_->Refresh();
}

void WellWindow::show_trace(const std::optional<Falling>& dragged) {
    if (!drag_)
        return;
    if (!dragged)
        drag_->end();
    else if (!drag_->active())
        drag_->begin(dragged->block, pixels_of(box_of(dragged->cell, well_box())), pointer_);
}

void WellWindow::paint(kit::Painter& painter, const kit::Box& box) {
    if (!card_ || !card_->chosen_mode)
        paint_scene(painter, box, scene_, theme_,
                    [this](const kit::Box& part) { return canvas_->IsExposed(pixels_of(part)); });
    if (card_)
        paint_card(painter, box, *card_, theme_);
}

void WellWindow::on_key_down(wxKeyEvent& event) {
    const Action action = action_of(event);
    if (action != Action::none) {
        if (!kit::is_repeat(event))
            handlers_.press(action);
        return;
    }
    // Alt leads to the system menu, which on Windows takes the keys and the pointer but not the focus.
    if (event.GetKeyCode() == WXK_ALT)
        handlers_.input_lost();
    event.Skip();
}

void WellWindow::on_button_down(wxMouseEvent& event) {
    event.Skip();
    pointer_ = event.GetPosition();
    if (card_) {
        pressed_on_card_ = action_at(canvas_->point_of(event), well_box(), *card_);
    } else {
        handlers_.grab(cell_under(pointer_));
        CallAfter(&WellWindow::catch_up_with_pointer);
    }
}

void WellWindow::on_button_up(wxMouseEvent& event) {
    const Action pressed = std::exchange(pressed_on_card_, Action::none);
    if (!card_) {
        drag_to(event.GetPosition());
        handlers_.let_go();
    } else if (pressed != Action::none && pressed == action_at(canvas_->point_of(event), well_box(), *card_)) {
        handlers_.press(pressed);
    }
}

void WellWindow::on_motion(wxMouseEvent& event) {
    if (!drag_ || !drag_->active())
        return;
    if (!event.LeftIsDown())
        return handlers_.let_go();
    drag_to(event.GetPosition());
    CallAfter(&WellWindow::catch_up_with_pointer);
}

/// GTK drops the moves that are made while a mouse event is being handled, even if they are the last.
void WellWindow::catch_up_with_pointer() {
    const wxMouseState state = wxGetMouseState();
    const wxPoint pointer = canvas_->ScreenToClient(state.GetPosition());
    // At double scale this is rounded where an event's position is cut, which would make the trace tremble.
    if (state.LeftIsDown() && !wxRect(pointer_, wxSize(1, 1)).Inflate(1).Contains(pointer))
        drag_to(pointer);
}

void WellWindow::drag_to(const wxPoint& pointer) {
    pointer_ = pointer;
    if (drag_ && drag_->active())
        handlers_.drag_to(cell_under(drag_->follow(pointer)).column);
}

Cell WellWindow::cell_under(const wxPoint& point) const {
    return cell_at(point.x, point.y, GetClientSize().x, GetClientSize().y);
}

kit::Box WellWindow::well_box() const {
    const double scale = kit::scale_of(*this);
    return {0, 0, GetClientSize().x / scale, GetClientSize().y / scale};
}

wxRect WellWindow::pixels_of(const kit::Box& box) const {
    const double scale = kit::scale_of(*this);
    return {wxRound(box.m_x * scale), wxRound(box.m_y * scale), wxRound(box.m_width * scale),
            wxRound(box.m_height * scale)};
}

} // namespace unitris

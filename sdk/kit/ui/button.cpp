#include "kit/ui/button.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/speaker.hpp"

#include <cmath>

namespace kit {

Button::Button(wxWindow* parent, Look look, const wxString& text, std::function<void()> on_press, Weight weight)
    : Canvas(
          parent, [this](Painter& painter, const Box& box) { paint(painter, box); }, Keys::takes),
      look_(std::move(look)), on_press_(std::move(on_press)), weight_(weight) {
    set_text(text);
    for (const auto& type : {wxEVT_ENTER_WINDOW, wxEVT_LEAVE_WINDOW, wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_LEFT_UP})
        Bind(type, &Button::on_mouse, this);
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
        Bind(type, [this](wxFocusEvent& event) {
            Refresh();
            event.Skip();
        });
    }
    Bind(wxEVT_KEY_DOWN, &Button::on_key, this);
}

void Button::set_text(const wxString& text) {
    text_ = text;
    describe(*this, Role::button, text);
    InvalidateBestSize();
    Refresh();
}

bool Button::Enable(bool enable) {
    Refresh();
    return Canvas::Enable(enable);
}

void Button::paint(Painter& painter, const Box& box) {
    const bool main = weight_ == Weight::main && IsThisEnabled();
    const wxColour ink = main ? look_.on_accent : look_.text;
    const Box face = inset(box, 4);
    if (HasFocus())
        painter.outline(box, look_.accent, 2, 12);
    painter.fill(face, blend(main ? look_.accent : look_.panel, ink, hovered_ ? 0.12 : 0), 8);
    if (!main)
        painter.outline(face, blend(look_.panel, look_.text, 0.22), 1, 8);
    // Even sizes only: on Linux each new one costs a search through every font installed.
    painter.text(text_, inset(face, 4),
                 {.size = std::max(14.0, 2 * std::round(face.m_height * 0.2)),
                  .colour = IsThisEnabled() ? ink : blend(ink, look_.panel, 0.6),
                  .bold = main});
}

wxSize Button::DoGetBestClientSize() const {
    return {std::max(GetTextExtent(text_).x * 6 / 5 + dip(*this, 44), dip(*this, 104)), dip(*this, 44)};
}

void Button::on_mouse(wxMouseEvent& event) {
    if (event.Entering() || event.Leaving()) {
        hovered_ = event.Entering();
        held_ = false;
        Refresh();
    } else if (event.LeftUp()) {
        if (std::exchange(held_, false))
            press();
    } else {
        held_ = true;
        SetFocus();
    }
}

void Button::on_key(wxKeyEvent& event) {
    switch (event.HasModifiers() ? WXK_NONE : key_of(event)) {
    case WXK_RETURN:
    case WXK_SPACE:
        if (!is_repeat(event))
            press();
        break;
    case WXK_TAB:
        HandleAsNavigationKey(event);
        break;
    case WXK_DOWN:
    case WXK_RIGHT:
        Navigate(wxNavigationKeyEvent::IsForward);
        break;
    case WXK_UP:
    case WXK_LEFT:
        Navigate(wxNavigationKeyEvent::IsBackward);
        break;
    default:
        event.Skip();
    }
}

void Button::press() {
    play_sound("select");
    // A copy, since what it does may destroy this button.
    const std::function<void()> on_press = on_press_;
    on_press();
}

} // namespace kit

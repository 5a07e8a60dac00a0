#include "ui/sign_window.hpp"

#include "rules/presets.hpp"
#include "ui/art.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/app.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/translation.hpp"

namespace target {
namespace {

constexpr int sign_side = classic.diameter;
constexpr double heading_bottom = 50;

} // namespace

SignWindow::SignWindow(const kit::Screen& screen, Words words, Handlers handlers)
    : EffectFrame(kit::tr("Target"), wxRect(wxSize(sign_side, sign_side) * screen.scale).CentreIn(screen.whole),
                  {.always_on_top = true, .no_taskbar = true, .system_menu = true, .round = true}),
      words_(std::move(words)), handlers_(std::move(handlers)),
      canvas_(new kit::Canvas(
          this, [this](kit::Painter& painter, const kit::Box& box) { paint(painter, box); },
          kit::Canvas::Keys::takes)) {
    set_heading(words_.heading);
    canvas_->SetCursor(wxCURSOR_HAND);
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_LEFT_UP})
        canvas_->Bind(type, &SignWindow::on_mouse, this);
    canvas_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { on_key(event); });
    Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
        if (event.GetActive())
            canvas_->SetFocus();
    });
    Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
}

void SignWindow::set_heading(const wxString& heading) {
    words_.heading = heading;
    kit::describe(*canvas_, kit::Role::button, words_.heading + '\n' + words_.action + '\n' + words_.keys);
    Refresh();
}

void SignWindow::paint(kit::Painter& painter, const kit::Box& box) const {
    paint_face(painter, box);
    const wxColour plate = kit::faded(ink(), 0.93);
    const wxColour gold(0xFF, 0xDD, 0x66);
    painter.fill({22, 25, 106, 22}, plate, 11);
    painter.text(words_.heading, {38, 26, 74, 20}, {.size = 13, .colour = gold, .bold = true});
    if (handlers_.arrow) {
        for (const double side : {-1.0, 1.0}) {
            painter.line({75 + side * 41, 31.5}, {75 + side * 45.5, 36}, *wxWHITE, 2);
            painter.line({75 + side * 41, 40.5}, {75 + side * 45.5, 36}, *wxWHITE, 2);
        }
    }
    painter.fill({13, 54, 124, 42}, plate, 10);
    painter.text(words_.action, {17, 56, 116, 38}, {.size = 14, .colour = *wxWHITE, .bold = true});
    painter.fill({18, 99, 114, 29}, plate, 12);
    painter.text(words_.keys, {22, 100, 106, 27}, {.size = 11, .colour = gold});
}

void SignWindow::on_key(wxKeyEvent& event) const {
    const int key = event.HasModifiers() || kit::is_repeat(event) ? WXK_NONE : kit::key_of(event);
    if (key == WXK_RETURN || key == WXK_SPACE)
        handlers_.action();
    else if (key == WXK_ESCAPE)
        handlers_.escape();
    else if ((key == WXK_LEFT || key == WXK_RIGHT) && handlers_.arrow)
        handlers_.arrow(key == WXK_LEFT ? -1 : 1);
    else if (key == 'H' && handlers_.history)
        handlers_.history();
    else
        event.Skip();
}

// It acts on release, or the release would land in whatever lies beneath it.
void SignWindow::on_mouse(wxMouseEvent& event) {
    event.Skip();
    if (!std::exchange(pressed_, !event.LeftUp()) || !event.LeftUp())
        return;
    const kit::Point point = canvas_->point_of(event);
    if (handlers_.arrow && point.m_y < heading_bottom)
        handlers_.arrow(point.m_x < sign_side / 2.0 ? -1 : 1);
    else
        handlers_.action();
}

} // namespace target

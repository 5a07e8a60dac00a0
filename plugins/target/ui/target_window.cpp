#include "ui/target_window.hpp"

#include "ui/art.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/translation.hpp"

namespace target {
namespace {

// A sign is always the classic target's size.
constexpr int sign_side = classic.diameter;
constexpr double heading_bottom = 50;

wxRect sign_place(const kit::Screen& screen) {
    return wxRect(wxSize(sign_side, sign_side) * screen.scale).CentreIn(screen.whole);
}

} // namespace

TargetWindow::TargetWindow()
    : EffectFrame(kit::tr("Target"), sign_place(kit::current_screen()),
                  {.always_on_top = true, .no_taskbar = true, .fixed_position = true, .round = true}),
      canvas_(new kit::Canvas(
          this, [this](kit::Painter& painter, const kit::Box& box) { paint(painter, box); },
          kit::Canvas::Keys::takes)) {
    wxFrame::SetBackgroundColour(ink());
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_LEFT_UP})
        canvas_->Bind(type, &TargetWindow::on_mouse, this);
    canvas_->SetFocus();
}

void TargetWindow::show_sign(const kit::Screen& screen, Sign sign) {
    set_sign(screen, std::move(sign));
    show_focused();
}

void TargetWindow::leave_sign(const kit::Screen& screen, Sign sign) {
    set_sign(screen, std::move(sign));
    show_unfocused();
}

void TargetWindow::set_sign(const kit::Screen& screen, Sign sign) {
    kit::describe(*canvas_, kit::Role::button, sign.heading + '\n' + sign.action + '\n' + sign.keys);
    sign_ = std::move(sign);
    canvas_->SetCursor(wxCURSOR_HAND);
    place(sign_place(screen));
    Refresh();
}

void TargetWindow::show_target(const Round& round, const wxRect& where) {
    if (std::exchange(sign_, std::nullopt))
        canvas_->SetCursor(crosshair(*this));
    const std::vector<Shot>& shots = round.result().shots;
    last_shot_ = round.shots_at_this_target() > 0 ? std::optional(shots.back()) : std::nullopt;
    shot_count_ = kit::tr("{0} of {1}", shots.size(), round.preset().shots);
    kit::describe(*canvas_, kit::Role::picture, last_shot_ ? score_text(last_shot_->score) : kit::tr("Target"));
    Refresh();
    if (!IsShown()) {
        place(where);
        show_unfocused();
    }
}

void TargetWindow::paint(kit::Painter& painter, const kit::Box& box) const {
    paint_rings(painter, box.GetCentre(), box.m_width / 2);
    // The window's own edge is cut in whole pixels; a dark rim hides the steps.
    painter.ring(box.GetCentre(), box.m_width / 2, ink(), 3);
    if (sign_)
        paint_sign(painter, *sign_);
    else if (last_shot_)
        paint_shot(painter, box, *last_shot_);
}

void TargetWindow::paint_sign(kit::Painter& painter, const Sign& sign) const {
    const wxColour plate = kit::faded(ink(), 0.93);
    const wxColour gold(0xFF, 0xDD, 0x66);
    painter.fill({22, 25, 106, 22}, plate, 11);
    painter.text(sign.heading, {38, 26, 74, 20}, {.size = 13, .colour = gold, .bold = true});
    if (sign.heading_has_arrows) {
        for (const double side : {-1.0, 1.0}) {
            painter.line({75 + side * 41, 31.5}, {75 + side * 45.5, 36}, *wxWHITE, 2);
            painter.line({75 + side * 41, 40.5}, {75 + side * 45.5, 36}, *wxWHITE, 2);
        }
    }
    painter.fill({13, 54, 124, 42}, plate, 10);
    painter.text(sign.action, {17, 56, 116, 38}, {.size = 14, .colour = *wxWHITE, .bold = true});
    painter.fill({29, 101, 92, 30}, plate, 12);
    painter.text(sign.keys, {34, 102, 82, 28}, {.size = 11, .colour = gold});
}

void TargetWindow::paint_shot(kit::Painter& painter, const kit::Box& box, const Shot& shot) const {
    const double radius = box.m_width / 2;
    // In radii from the centre, so that it fits a target of any size.
    const auto part = [&](double y, double width, double height) {
        return kit::Box(radius * (1 - width / 2), radius * (1 + y - height / 2), radius * width, radius * height);
    };
    const auto plate = [&](const wxString& text, const kit::Box& where) {
        painter.fill(where, kit::faded(ink(), 0.85), where.m_height / 3);
        painter.text(text, kit::inset(where, 1),
                     {.size = where.m_height * 0.74, .colour = *wxWHITE, .bold = true, .face = "Arial"});
    };
    if (!shot.hit())
        return plate(kit::tr("Miss"), part(0.62, 0.9, 0.3));

    plate(score_text(shot.score), part(0, 1.4, 0.6));
    plate(shot_count_, part(0.58, 0.9, 0.28));
    // Over the plates it would hide a digit, so there it is only a ring.
    const kit::Point hole(radius * (1 + shot.x), radius * (1 + shot.y));
    if (part(0, 1.4, 0.6).Contains(hole) || part(0.58, 0.9, 0.28).Contains(hole))
        painter.ring(hole, 4, wxColour(0x6F, 0xE3, 0xFF), 1.5);
    else
        paint_hole(painter, hole, 3.5);
}

void TargetWindow::on_mouse(wxMouseEvent& event) {
    event.Skip();
    if (!event.LeftUp()) {
        pressed_on_sign_ = sign_.has_value();
        if (!sign_)
            on_click(canvas_->ClientToScreen(event.GetPosition()));
        return;
    }
    // A sign acts on release, or the release would land in whatever lies beneath it.
    if (!std::exchange(pressed_on_sign_, false) || !sign_)
        return;
    const kit::Point point = canvas_->point_of(event);
    if (sign_->heading_has_arrows && point.m_y < heading_bottom)
        on_arrow(point.m_x < sign_side / 2.0 ? -1 : 1);
    else
        on_action();
}

} // namespace target

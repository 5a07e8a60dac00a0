#include "ui/target_window.hpp"

#include "ui/art.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/app.hpp"
#include "kit/ui/translation.hpp"

namespace target {

TargetWindow::TargetWindow(const wxRect& place, std::function<void(wxPoint)> on_click)
    : EffectFrame(kit::tr("Target"), place,
                  {.always_on_top = true, .no_taskbar = true, .round = true, .never_focused = true}),
      canvas_(new kit::Canvas(this, [this](kit::Painter& painter, const kit::Box& box) { paint(painter, box); })) {
    canvas_->SetCursor(crosshair(*this));
    const auto click = [this, on_click = std::move(on_click)](wxMouseEvent& event) {
        on_click(canvas_->ClientToScreen(event.GetPosition()));
    };
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        canvas_->Bind(type, click);
    Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
    show_unfocused();
}

void TargetWindow::show_shot(const Round& round) {
    const std::vector<Shot>& shots = round.result().shots;
    shot_ = shots.back();
    shot_count_ = kit::tr("{0} of {1}", shots.size(), round.preset().shots);
    kit::describe(*canvas_, kit::Role::picture, score_text(shots.back().score));
    Refresh();
}

void TargetWindow::paint(kit::Painter& painter, const kit::Box& box) const {
    paint_face(painter, box);
    if (!shot_)
        return;
    const Shot& shot = *shot_;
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
    const kit::Box score = part(0, 1.4, 0.6);
    const kit::Box note = part(0.58, 0.9, 0.28);
    if (!shot.hit())
        return plate(kit::tr("Miss"), note);

    plate(score_text(shot.score), score);
    plate(shot_count_, note);
    // Over the plates a hole would hide a digit, so there it is only a ring.
    const kit::Point hole(radius * (1 + shot.x), radius * (1 + shot.y));
    if (score.Contains(hole) || note.Contains(hole))
        painter.ring(hole, 4, wxColour(0x6F, 0xE3, 0xFF), 1.5);
    else
        paint_hole(painter, hole, 3.5);
}

} // namespace target

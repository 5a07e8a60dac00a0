#include "ui/drag.hpp"

#include "kit/ui/canvas.hpp"
#include "kit/ui/translation.hpp"

namespace unitris {

Drag::Drag(wxWindow& well, const Theme& theme)
    : well_(well), theme_(theme),
      trace_(kit::make_window<kit::EffectFrame>(
          kit::tr("Unitris: trace"), wxRect(wxSize(well.GetSize().x / columns, well.GetSize().y / rows)),
          kit::Effects{.always_on_top = true, .no_taskbar = true, .opacity = 140, .overlay = true})) {
    new kit::Canvas(trace_.get(),
                    [this](kit::Painter& painter, const kit::Box& box) { paint_block(painter, box, block_, theme_); });
    trace_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
}

void Drag::begin(Block block, const wxRect& cell, const wxPoint& pointer) {
    active_ = true;
    block_ = block;
    held_ = {cell.GetPosition() - pointer, cell.GetSize()};
    well_.CaptureMouse();
    follow(pointer);
    trace_->SetBackgroundColour(theme_.colour_of(block));
    trace_->show_unfocused();
    trace_->Refresh();
}

wxPoint Drag::follow(const wxPoint& pointer) {
    const wxPoint corner = pointer + held_.GetPosition();
    trace_->place({well_.ClientToScreen(corner), held_.GetSize()});
    return corner + held_.GetSize() / 2;
}

void Drag::end() {
    if (!std::exchange(active_, false))
        return;
    if (well_.HasCapture())
        well_.ReleaseMouse();
    trace_->Hide();
}

} // namespace unitris

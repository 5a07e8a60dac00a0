#include "kit/ui/canvas.hpp"

#include "kit/ui/screens.hpp"

#include <wx/dcbuffer.h>

namespace kit {

Canvas::Canvas(wxWindow* parent, Paint paint, Keys keys) : paint_(std::move(paint)), keys_(keys) {
    wxWindow::SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
           wxBORDER_NONE | wxFULL_REPAINT_ON_RESIZE | (keys == Keys::takes ? wxWANTS_CHARS : 0));
    wxWindow::SetCanFocus(keys == Keys::takes);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { on_paint(); });
}

Point Canvas::point_of(const wxMouseEvent& event) const {
    const double scale = scale_of(*this);
    return {event.GetX() / scale, event.GetY() / scale};
}

void Canvas::on_paint() {
    wxAutoBufferedPaintDC surface(this);
    const double scale = scale_of(*this);
    Painter painter(wxGraphicsContext::Create(surface), scale, GetContentScaleFactor());
    const Box whole(0, 0, GetClientSize().x / scale, GetClientSize().y / scale);
    // Windows draws into a buffer of the whole window, which nothing clips to the part that changed.
    const wxRect changed = GetUpdateClientRect();
    painter.fill(inset({changed.x / scale, changed.y / scale, changed.width / scale, changed.height / scale}, -1),
                 GetParent()->GetBackgroundColour());
    paint_(painter, whole);
}

} // namespace kit

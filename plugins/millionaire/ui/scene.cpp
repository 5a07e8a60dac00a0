#include "ui/scene.hpp"

#include "kit/ui/screens.hpp"

#include <wx/dcbuffer.h>

namespace millionaire {

Scene::Scene(wxWindow* parent, double centre) : centre_(centre) {
    wxPanel::SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, {0, 0}, parent->GetClientSize(), wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE);
    set_mood(Mood::calm);
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { lay_out(); });
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) {
        wxAutoBufferedPaintDC surface(this);
        Painter painter(wxGraphicsContext::Create(surface), kit::scale_of(*this), GetContentScaleFactor());
        paint_backdrop(painter, {0, 0});
    });
}

void Scene::place(wxWindow& widget, const Box& box) {
    places_.emplace_back(&widget, box);
    lay_out();
}

Box Scene::begin_painting(Painter& painter, const wxWindow& widget) const {
    paint_backdrop(painter, widget.GetPosition());
    const double factor = zoom() / kit::scale_of(*this);
    painter.context().Scale(factor, factor);
    return {0, 0, widget.GetSize().x / zoom(), widget.GetSize().y / zoom()};
}

void Scene::set_mood(Mood mood) {
    if (std::exchange(mood_, mood) == mood)
        return;
    backdrop_ = wxGraphicsRenderer::GetDefaultRenderer()->CreateBitmapFromImage(light_studio(mood, centre_ / width));
    Refresh();
}

double Scene::zoom() const {
    return std::max(0.05, std::min(GetClientSize().x / width, GetClientSize().y / height));
}

void Scene::lay_out() {
    const double scale = zoom();
    const wxSize margin = (GetClientSize() - wxSize(wxRound(width * scale), wxRound(height * scale))) / 2;
    const auto in_window = [&](const Point& point) {
        return wxPoint(wxRound(point.m_x * scale), wxRound(point.m_y * scale)) + margin;
    };
    for (const auto& [widget, box] : places_) {
        const wxRect place(in_window(box.GetLeftTop()), in_window(box.GetRightBottom()) - wxPoint(1, 1));
        if (widget->GetRect() != place)
            widget->SetSize(place);
    }
}

void Scene::paint_backdrop(Painter& painter, wxPoint origin) const {
    const double scale = kit::scale_of(*this);
    Box whole(-origin.x / scale, -origin.y / scale, GetClientSize().x / scale, GetClientSize().y / scale);
    // A stretched picture fades out at its edges, so they are put outside the window.
    whole.Inset(-whole.m_width / 150, -whole.m_height / 150);
    painter.context().SetInterpolationQuality(wxINTERPOLATION_DEFAULT);
    painter.context().DrawBitmap(backdrop_, whole.m_x, whole.m_y, whole.m_width, whole.m_height);
}

} // namespace millionaire

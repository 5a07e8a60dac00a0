#include "kit/ui/stage.hpp"

#include "kit/ui/blit.hpp"
#include "kit/ui/screens.hpp"

#include <wx/dcclient.h>

#include <algorithm>

namespace kit {
namespace {

/// Cuts an area into strips, so that even a whole screen is drawn with little memory.
void add_strips(std::vector<wxRect>& strips, const wxRect& area) {
    constexpr int most_pixels = 16'000;
    const int height = std::max(8, most_pixels / std::max(1, area.width));
    for (int top = 0; top < area.height; top += height)
        strips.emplace_back(area.x, area.y + top, area.width, std::min(height, area.height - top));
}

/// wxRect::Intersects() is a call into the library, too slow for every stamp.
bool overlap(const wxRect& a, const wxRect& b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

void add_change(std::vector<wxRect>& areas, const wxRect& place) {
    constexpr std::size_t most_areas = 48;
    if (place.IsEmpty())
        return;
    const auto near = std::ranges::find_if(areas, [&](const wxRect& area) { return overlap(area, place); });
    if (near != areas.end())
        near->Union(place);
    else if (areas.size() == most_areas)
        areas.back().Union(place);
    else
        areas.push_back(place);
}

} // namespace

Stage::Stage(wxWindow* parent, Director director, bool takes_keys)
    : director_(std::move(director)), takes_keys_(takes_keys) {
    wxWindow::SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
           wxBORDER_NONE | wxFULL_REPAINT_ON_RESIZE | (takes_keys ? wxWANTS_CHARS : 0));
    wxWindow::SetCanFocus(takes_keys);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { on_paint(); });
}

double Stage::scale() const {
    return scale_of(*this) * GetContentScaleFactor();
}

void Stage::start_afresh() {
    scene_.clear();
    Refresh();
}

void Stage::next_frame() {
    if (!fits())
        return start_afresh();
    direct();
    std::vector<wxRect> strips;
    for (const wxRect& area : changes())
        add_strips(strips, area.Intersect(wxRect(size_)));
    if (!strips.empty())
        toolkit::blit_now(*this, strips, [this](const wxRect& area) { return compose(area); });
}

/// Whether there is a scene, made for the window as it is now.
bool Stage::fits() const {
    return !scene_.empty() && ToPhys(GetClientSize()) == size_ && scale() == scale_;
}

void Stage::direct() {
    size_ = ToPhys(GetClientSize());
    scale_ = scale();
    scene_.swap(previous_);
    scene_.clear();
    director_(scene_, size_);
}

void Stage::on_paint() {
    wxPaintDC surface(this);
    if (!fits())
        direct();
    const wxRect asked = GetUpdateClientRect();
    std::vector<wxRect> strips;
    add_strips(strips, {ToPhys(asked.GetPosition()), ToPhys(asked.GetSize())});
    toolkit::blit(surface, strips, [this](const wxRect& area) { return compose(area); });
}

std::vector<wxRect> Stage::changes() const {
    std::vector<wxRect> areas;
    const Stamp nothing;
    for (std::size_t index = 0; index < std::max(scene_.size(), previous_.size()); ++index) {
        const Stamp& now = index < scene_.size() ? scene_[index] : nothing;
        const Stamp& before = index < previous_.size() ? previous_[index] : nothing;
        if (now != before) {
            add_change(areas, before.place);
            add_change(areas, now.place);
        }
    }
    return areas;
}

Pixmap Stage::compose(const wxRect& area) const {
    Pixmap pixels(area.GetSize(), pixel_of(GetParent()->GetBackgroundColour()));
    for (const Stamp& stamp : scene_) {
        if (!overlap(stamp.place, area))
            continue;
        const wxPoint corner = stamp.place.GetPosition() - area.GetPosition();
        if (stamp.picture != nullptr)
            pixels.draw(*stamp.picture, corner);
        else
            pixels.fill({corner, stamp.place.GetSize()}, stamp.colour);
    }
    return pixels;
}

} // namespace kit

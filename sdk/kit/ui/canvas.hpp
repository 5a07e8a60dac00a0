#pragma once

#include "kit/ui/painter.hpp"

#include <wx/window.h>

#include <functional>

namespace kit {

/// A window that draws itself, without flicker, in device-independent pixels.
class Canvas : public wxWindow {
public:
    /// The box is the whole window, which has been cleared to its parent's background colour.
    using Paint = std::function<void(Painter&, const Box&)>;

    /// A canvas that takes keys gets the focus and every key, arrows and Tab included.
    enum class Keys { ignores, takes };

    Canvas(wxWindow* parent, Paint paint, Keys keys = Keys::ignores);

    bool AcceptsFocus() const override { return keys_ == Keys::takes; }

    /// Where a mouse event happened, in the painter's coordinates.
    Point point_of(const wxMouseEvent& event) const;

private:
    void on_paint();

    Paint paint_;
    Keys keys_;
};

} // namespace kit

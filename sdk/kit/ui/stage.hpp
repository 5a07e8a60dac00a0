#pragma once

#include "kit/ui/pixmap.hpp"

#include <wx/window.h>

namespace kit {

/// A picture, or else a rectangle of one colour. An empty stamp draws nothing.
struct Stamp {
    wxRect place;
    const Pixmap* picture = nullptr;
    Pixel colour = 0;

    static Stamp at(const Pixmap& picture, const wxPoint& corner) { return {{corner, picture.size()}, &picture}; }
    static Stamp centred(const Pixmap& picture, const wxPoint& centre) {
        return at(picture, centre - picture.size() / 2);
    }

    bool operator==(const Stamp&) const = default;
};

/// From back to front.
using Scene = std::vector<Stamp>;

/// A window for animation, in physical pixels. It keeps no picture of itself, and redraws only where a scene differs
/// from the last. Stamps are compared by position in the list, so put first what is always there.
class Stage : public wxWindow {
public:
    /// Says what to show on a stage of this size. Pictures are told apart by their addresses, so it may change or drop
    /// one only when the size or scale() has changed, or after start_afresh().
    using Director = std::function<void(Scene&, const wxSize&)>;

    /// The stage is cleared to its parent's background colour.
    Stage(wxWindow* parent, Director director, bool takes_keys = false);

    bool AcceptsFocus() const override { return takes_keys_; }

    /// Asks the director again, and puts what changed on the screen at once.
    void next_frame();

    /// Asks the director again at the next paint, which is of the whole window.
    void start_afresh();

    /// Physical pixels to one device-independent pixel.
    double scale() const;

private:
    bool fits() const;
    void direct();
    void on_paint();
    std::vector<wxRect> changes() const;
    Pixmap compose(const wxRect& area) const;

    Director director_;
    bool takes_keys_;
    wxSize size_;
    double scale_ = 0;
    Scene scene_;
    Scene previous_;
};

} // namespace kit

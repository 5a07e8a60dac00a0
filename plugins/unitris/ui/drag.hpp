#pragma once

#include "ui/art.hpp"

#include "kit/ui/app.hpp"
#include "kit/ui/effect_frame.hpp"

namespace unitris {

/// The window side of a drag: it holds the pointer for the well, and keeps the translucent trace under it.
/// Points and rectangles are in the well's own window coordinates.
class Drag {
public:
    /// Makes the trace's window now, so that the first drag doesn't wait for it.
    Drag(wxWindow& well, const Theme& theme);
    ~Drag() { end(); }
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;

    void begin(Block block, const wxRect& cell, const wxPoint& pointer);
    /// Gives the middle of the trace.
    wxPoint follow(const wxPoint& pointer);
    void end();

    bool active() const { return active_; }

private:
    wxWindow& well_;
    const Theme& theme_;
    kit::Owned<kit::EffectFrame> trace_;
    Block block_ = Block::normal;
    /// The trace, as seen from the pointer.
    wxRect held_;
    bool active_ = false;
};

} // namespace unitris

#include "ui/shield.hpp"

#include "ui/art.hpp"

#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/toolkit.hpp"
#include "kit/ui/translation.hpp"

#include <dropcade/window_effects.h>

namespace target {

class Shield::Pane : public kit::EffectFrame {
public:
    Pane(const wxRect& place, bool is_cover, Handlers handlers)
        : EffectFrame(is_cover ? wxString() : kit::tr("Target: round in play"), place,
                      {.always_on_top = true, .no_taskbar = true, .opacity = 0, .overlay = is_cover}),
          handlers_(std::move(handlers)), captures_(!can(DROPCADE_EFFECT_OPACITY)),
          // A capture hides keys from the frame, but not from a focused child.
          surface_(new wxWindow(this, wxID_ANY, wxDefaultPosition, place.GetSize(), wxWANTS_CHARS)) {
        surface_->SetCursor(crosshair(*this));
        for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
            surface_->Bind(type, &Pane::on_click, this);
        surface_->Bind(wxEVT_KEY_DOWN, &Pane::on_key, this);
        surface_->Bind(wxEVT_MOUSE_CAPTURE_LOST, [](wxMouseCaptureLostEvent&) {});
        Bind(wxEVT_ACTIVATE, &Pane::on_activate, this);
        Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { handlers_.close(); });
    }

    ~Pane() override { release(); }

    bool Destroy() override {
        release();
        return EffectFrame::Destroy();
    }

private:
    void on_click(wxMouseEvent& event) { handlers_.click(surface_->ClientToScreen(event.GetPosition())); }

    void on_key(wxKeyEvent& event) {
        if (kit::key_of(event) == WXK_ESCAPE)
            handlers_.escape();
        else
            event.Skip();
    }

    /// Only a window on the screen can capture, and being activated shows that it is.
    void on_activate(wxActivateEvent& event) {
        if (!event.GetActive())
            return event.Skip();
        surface_->SetFocus();
        if (captures_ && !surface_->HasCapture())
            kit::toolkit::capture_with_cursor(*surface_);
    }

    void release() {
        captures_ = false;
        if (surface_->HasCapture())
            surface_->ReleaseMouse();
    }

    Handlers handlers_;
    bool captures_;
    wxWindow* surface_;
};

Shield::Shield(Handlers handlers) {
    const wxRect pixel(kit::current_screen().work.GetPosition(), wxSize(1, 1));
    panes_.emplace_back(new Pane(pixel, false, handlers));
    // Overlays, since a managed window covers panels only when full screen, which GNOME backs with black.
    for (const kit::Screen& screen : kit::all_screens()) {
        if (panes_.front()->can(DROPCADE_EFFECT_OPACITY))
            panes_.emplace_back(new Pane(screen.whole, true, handlers))->show_unfocused();
    }
    panes_.front()->show_focused();
    presence_.emplace(*panes_.front(), std::move(handlers.player_left));
    presence_->watch();
}

} // namespace target

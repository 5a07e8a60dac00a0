#include "ui/shield.hpp"

#include "ui/art.hpp"

#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"

namespace target {

class Shield::Pane : public kit::EffectFrame {
public:
    Pane(const wxRect& place, bool captures, Handlers handlers)
        : EffectFrame(kit::tr("Target: round in play"), place,
                      {.always_on_top = true, .no_taskbar = true, .opacity = 0}),
          handlers_(std::move(handlers)), captures_(captures),
          // A capture hides keys from the frame, but not from a focused child.
          surface_(new wxWindow(this, wxID_ANY, wxDefaultPosition, place.GetSize(), wxWANTS_CHARS)) {
        surface_->SetBackgroundColour(*wxBLACK);
        surface_->SetCursor(crosshair(*this));
        surface_->SetFocus();
        for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
            surface_->Bind(type, &Pane::on_click, this);
        surface_->Bind(wxEVT_KEY_DOWN, &Pane::on_key, this);
        surface_->Bind(wxEVT_MOUSE_CAPTURE_LOST, [](wxMouseCaptureLostEvent&) {});
        Bind(wxEVT_ACTIVATE, &Pane::on_activate, this);
        Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { handlers_.close(); });
        show_focused();
        // Only a full-screen window covers the desktop's panels too.
        if (!captures)
            ShowFullScreen(true);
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
        event.Skip();
        if (captures_ && event.GetActive() && !surface_->HasCapture())
            surface_->CaptureMouse();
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

Shield::Shield(bool can_be_invisible, Handlers handlers) {
    const kit::Screen current = kit::current_screen();
    for (const kit::Screen& screen : kit::all_screens()) {
        if (can_be_invisible && screen.whole != current.whole)
            panes_.emplace_back(new Pane(screen.whole, false, handlers));
    }
    const wxRect place = can_be_invisible ? current.whole : wxRect(current.work.GetPosition(), wxSize(1, 1));
    panes_.emplace_back(new Pane(place, !can_be_invisible, handlers));
    presence_.emplace(*panes_.back(), std::move(handlers.player_left));
    presence_->watch();
}

} // namespace target

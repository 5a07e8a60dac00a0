#pragma once

#include "kit/ui/canvas.hpp"
#include "kit/ui/look.hpp"

namespace kit {

/// A button in a game's own colours that keyboards and screen readers treat like a native one.
/// Enter or Space presses it, though not by being held; Tab and the arrows move on.
class Button : public Canvas {
public:
    enum class Weight { ordinary, main };

    Button(wxWindow* parent, Look look, const wxString& text, std::function<void()> on_press,
           Weight weight = Weight::ordinary);

    const wxString& text() const { return text_; }
    void set_text(const wxString& text);
    bool Enable(bool enable = true) override;

protected:
    /// Override for another shape.
    virtual void paint(Painter& painter, const Box& box);

    const Look& look() const { return look_; }
    bool hovered() const { return hovered_; }

private:
    wxSize DoGetBestClientSize() const override;
    void on_mouse(wxMouseEvent& event);
    void on_key(wxKeyEvent& event);
    void press();

    Look look_;
    wxString text_;
    std::function<void()> on_press_;
    Weight weight_;
    bool hovered_ = false;
    bool held_ = false;
};

} // namespace kit

#pragma once

#include "kit/ui/button.hpp"

#include <wx/panel.h>
#include <wx/sizer.h>

namespace pacman {

/// What the menu's pages have in common.
class Page : public wxPanel {
public:
    struct Context {
        wxWindow* window;
        std::function<void()> back;
    };

    void go_back() const { back_(); }
    void take_focus() { first_focus_->SetFocus(); }

protected:
    explicit Page(const Context& context);

    /// Lays the page out: a heading unless that is empty, the body, and below it the keys and the buttons.
    void arrange(const wxString& heading, wxSizer* body, const wxString& keys, const std::vector<wxWindow*>& buttons,
                 wxWindow* first_focus);

    kit::Button* button(const wxString& text, std::function<void()> on_press,
                        kit::Button::Weight weight = kit::Button::Weight::ordinary);
    kit::Button* back_button();
    wxWindow* caption(const wxString& text);
    int dip(int length) const;

private:
    std::function<void()> back_;
    wxWindow* first_focus_ = nullptr;
};

} // namespace pacman

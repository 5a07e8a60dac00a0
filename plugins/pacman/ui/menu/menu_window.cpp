#include "ui/menu/menu_window.hpp"

#include "ui/theme.hpp"

#include "kit/ui/app.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

namespace pacman {

MenuWindow::MenuWindow() : wxFrame(nullptr, wxID_ANY, "Pacman") {
    const wxSize size(860, 580);
    wxFrame::SetBackgroundColour(look().background);
    kit::centre_on(kit::current_screen(), *this, size);
    wxFrame::SetMinClientSize(GetClientSize());
    kit::set_icon(*this, kit::svg("icon.svg"));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
    kit::on_key(*this, WXK_ESCAPE, [this] { page_->go_back(); });
}

void MenuWindow::turn_to(Page* page) {
    if (Page* old = std::exchange(page_, page)) {
        old->Hide();
        CallAfter([old] { old->Destroy(); }); // One of its buttons may be what led here.
    }
    GetSizer()->Add(page, wxSizerFlags(1).Expand());
    page->Show();
    Layout();
    page->take_focus();
}

} // namespace pacman

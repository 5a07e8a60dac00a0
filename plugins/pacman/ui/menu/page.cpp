#include "ui/menu/page.hpp"

#include "ui/theme.hpp"

#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

namespace pacman {

Page::Page(const Context& context) : back_(context.back) {
    wxPanel::Show(false); // Until it is laid out.
    Create(context.window);
    wxPanel::SetBackgroundColour(look().background);
    if (wxFont font = GetFont(); font.GetPointSize() < 10) { // Windows' own is too small to read on a dark ground.
        font.SetPointSize(10);
        wxPanel::SetFont(font);
    }
}

void Page::arrange(const wxString& heading, wxSizer* body, const wxString& keys, const std::vector<wxWindow*>& buttons,
                   wxWindow* first_focus) {
    const wxSizerFlags band = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, dip(28));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->AddSpacer(dip(16));
    if (!heading.empty())
        column->Add(kit::label(this, heading, look().accent, 2, true), band);
    column->AddSpacer(dip(10));
    column->Add(body, wxSizerFlags(band).Proportion(1));

    auto* footer = new wxBoxSizer(wxHORIZONTAL);
    footer->Add(caption(keys), wxSizerFlags(1).Centre());
    for (wxWindow* one : buttons)
        footer->Add(one);
    column->AddSpacer(dip(10));
    column->Add(footer, band);
    column->AddSpacer(dip(16));
    SetSizer(column);
    first_focus_ = first_focus;
}

kit::Button* Page::button(const wxString& text, std::function<void()> on_press, kit::Button::Weight weight) {
    return new kit::Button(this, look(), text, std::move(on_press), weight);
}

kit::Button* Page::back_button() {
    return button(kit::tr("Back (Esc)"), back_);
}

wxWindow* Page::caption(const wxString& text) {
    return kit::label(this, text, look().muted);
}

int Page::dip(int length) const {
    return kit::dip(*this, length);
}

} // namespace pacman

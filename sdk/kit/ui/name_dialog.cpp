#include "kit/ui/name_dialog.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/button.hpp"
#include "kit/ui/gamepads.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/sizer.h>
#include <wx/textctrl.h>

namespace kit {
namespace {

constexpr unsigned long longest_name = 32;

/// As on an arcade machine: up and down turn the last letter, right adds one and left takes one away.
void spell_with_pad(wxTextCtrl& field, int key) {
    const wxString letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    wxString name = field.GetStringSelection() == field.GetValue() ? wxString() : field.GetValue();
    if (key == WXK_LEFT) {
        name = name.Left(name.length() - 1);
    } else if (key == WXK_RIGHT || name.empty()) {
        name = (name + letters[0]).Left(longest_name);
    } else {
        const std::size_t step = key == WXK_UP ? 1 : letters.length() - 1;
        const std::size_t last = std::min(letters.find(name.Right(1).Upper()), letters.length() - 1);
        name.Last() = letters[(last + step) % letters.length()];
    }
    field.ChangeValue(name);
    field.SetInsertionPointEnd();
}

} // namespace

wxString ask_name(wxWindow* parent, const Look& look, const wxString& heading, const wxString& result,
                  const wxString& suggested) {
    wxDialog dialog(parent, wxID_ANY, tr("Your name"));
    dialog.SetBackgroundColour(look.background);
    const int gap = dip(dialog, 20);
    const wxSizerFlags band = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap);

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(label(&dialog, heading, look.accent, 1.7, true), band);
    column->Add(label(&dialog, result, look.text, 1.15), band);
    column->Add(label(&dialog, tr("Rank it under this name:"), look.muted), band);
    auto* name = new wxTextCtrl(&dialog, wxID_ANY, suggested);
    name->SetMaxLength(longest_name);
    name->SetFont(dialog.GetFont().Scaled(1.3F));
    name->SetMinSize({dip(dialog, 340), -1});
    name_control(*name, tr("Your name"));
    column->AddSpacer(gap / 3);
    column->Add(name, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, gap));
    if (Gamepads::any_plugged())
        column->Add(label(&dialog, tr("Pad: ↑ ↓ letter  ·  → add  ·  ← delete  ·  A save"), look.muted), band);
    name->Bind(wxEVT_KEY_DOWN, [name](wxKeyEvent& event) {
        if (is_from_pad(event) && key_of(event) >= WXK_LEFT && key_of(event) <= WXK_DOWN)
            spell_with_pad(*name, key_of(event));
        else
            event.Skip();
    });
    const auto accept = [&dialog] { dialog.EndModal(wxID_OK); };
    column->Add(new Button(&dialog, look, tr("Save (Enter)"), accept, Button::Weight::main),
                wxSizerFlags().Right().Border(wxALL, gap - dip(dialog, 4)));

    on_key(dialog, WXK_RETURN, accept);
    on_key(dialog, WXK_ESCAPE, [&dialog] { dialog.EndModal(wxID_CANCEL); });
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    name->SetFocus();
    name->SelectAll();
    const bool accepted = dialog.ShowModal() == wxID_OK;
    const wxString typed = name->GetValue().Strip(wxString::both);
    return accepted && !typed.empty() ? typed : suggested;
}

} // namespace kit

#include "launcher/log_dialog.hpp"

#include "launcher/words.hpp"
#include "runner/game_log.hpp"

#include "kit/ui/button.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include <fstream>

namespace host {

void show_log(wxWindow* parent, const wxString& game_name, const fs::path& file) {
    trim_log(file); // The game may have died in mid-flood.
    std::string text;
    std::ifstream stream(file, std::ios::binary);
    for (std::string line; std::getline(stream, line);)
        text += printable(line) + '\n';

    wxDialog dialog(parent, wxID_ANY, kit::tr("Log of {0}", game_name), wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    const kit::Look look = launcher_look();
    const int gap = kit::dip(dialog, 12);
    auto* view = new wxTextCtrl(&dialog, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2);
    view->SetFont(wxFontInfo(dialog.GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE));
    view->AppendText(text.empty() ? kit::tr("The log is empty.") : kit::to_wx(text));
    const auto close = [&dialog] { dialog.EndModal(wxID_CANCEL); };

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    wxStaticText* place = kit::label(&dialog, path_text(file), look.muted, 1, false, wxST_ELLIPSIZE_MIDDLE);
    place->SetMinSize({gap, -1});
    row->Add(place, wxSizerFlags(1).Centre().Border(wxRIGHT, gap));
    row->Add(new kit::Button(&dialog, look, kit::tr("Close"), close, kit::Button::Weight::main));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(view, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap));
    column->Add(row, wxSizerFlags().Expand().Border(wxALL, gap));
    dialog.SetSizer(column);
    kit::centre_on(kit::screen_of(*parent), dialog, {760, 440});
    kit::on_key(dialog, WXK_ESCAPE, close);
    kit::on_key(dialog, WXK_RETURN, close);
    view->SetFocus();
    dialog.ShowModal();
}

} // namespace host

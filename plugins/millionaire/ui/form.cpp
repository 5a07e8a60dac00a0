#include "ui/form.hpp"

#include "ui/art.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

namespace millionaire {

Form::Form(wxWindow* parent, const wxString& title) : wxDialog(parent, wxID_ANY, title) {
    wxDialog::SetBackgroundColour(look().background);
    Bind(wxEVT_CHAR_HOOK, &Form::on_key, this);
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { try_to_cancel(); });
}

bool Form::ask() {
    return ShowModal() == wxID_OK;
}

wxTextCtrl* Form::add_text(wxSizer& grid, const wxString& name, const wxString& value, int lines, long style) {
    grid.Add(kit::label(this, name, look().muted), wxSizerFlags().CentreVertical());
    auto* field = new wxTextCtrl(this, wxID_ANY, value, wxDefaultPosition, wxDefaultSize,
                                 lines > 1 ? style | wxTE_MULTILINE : style);
    // GTK's own height ignores a fractional scale.
    field->SetMinSize({-1, field->GetCharHeight() * lines + gap()});
    kit::name_control(*field, name);
    grid.Add(field, wxSizerFlags(1).Expand());
    return field;
}

wxChoice* Form::add_choice(wxSizer& grid, const wxString& name, const std::vector<wxString>& choices, int chosen) {
    grid.Add(kit::label(this, name, look().muted), wxSizerFlags().CentreVertical());
    auto* field = new wxChoice(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, static_cast<int>(choices.size()),
                               choices.data());
    field->SetSelection(chosen);
    kit::name_control(*field, name);
    grid.Add(field, wxSizerFlags().Expand());
    return field;
}

wxCheckBox* Form::add_check(wxSizer& sizer, const wxString& text, bool checked) {
    auto* field = new wxCheckBox(this, wxID_ANY, text);
    field->SetForegroundColour(look().text);
    field->SetValue(checked);
    sizer.Add(field, wxSizerFlags().Border(wxTOP | wxBOTTOM, gap() / 2));
    return field;
}

wxFlexGridSizer* Form::new_grid() const {
    auto* grid = new wxFlexGridSizer(2, gap() * 2 / 3, gap());
    grid->AddGrowableCol(1);
    return grid;
}

int Form::gap() const {
    return kit::dip(*this, 10);
}

void Form::finish(wxSizer* content, const wxString& accepting, int width) {
    complaint_ = kit::label(this, {}, colours::red, 1, true, wxST_NO_AUTORESIZE);
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new kit::Button(
        this, look(), accepting, [this] { try_to_accept(); }, kit::Button::Weight::main));
    buttons->Add(new kit::Button(this, look(), tr("Cancel (Esc)"), [this] { try_to_cancel(); }));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->SetMinSize(kit::dip(*this, width), -1);
    column->Add(content, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxTOP, 2 * gap()));
    column->AddSpacer(gap() / 2);
    column->Add(complaint_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, 2 * gap()));
    column->Add(buttons, wxSizerFlags().Right().Border(wxLEFT | wxRIGHT | wxBOTTOM, gap() * 3 / 2));
    SetSizerAndFit(column);
    CentreOnParent();
}

bool Form::complain(wxWindow& field, const wxString& text) {
    complaint_->SetLabelText(text);
    field.SetFocus();
    return false;
}

void Form::on_key(wxKeyEvent& event) {
    auto* source = dynamic_cast<wxWindow*>(event.GetEventObject());
    const auto* text = dynamic_cast<wxTextCtrl*>(source);
    const bool has_lines = text != nullptr && text->IsMultiLine();
    const bool wants_enter = dynamic_cast<kit::Button*>(source) != nullptr || (has_lines && event.ShiftDown()) ||
                             (has_lines && text->HasFlag(wxTE_PROCESS_ENTER));
    const int key = wxGetTopLevelParent(source) == this ? kit::key_of(event) : WXK_NONE;
    const bool accepts = key == WXK_RETURN && (event.ControlDown() || !wants_enter);
    if (key == WXK_TAB && has_lines) {
        source->Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
    } else if (!accepts && key != WXK_ESCAPE) {
        event.Skip();
    } else if (!kit::is_repeat(event)) {
        // Later, because a dialog opened from inside Windows' keyboard hook would get this key too.
        CallAfter(accepts ? &Form::try_to_accept : &Form::try_to_cancel);
    }
}

void Form::try_to_accept() {
    if (IsModal() && accept())
        EndModal(wxID_OK);
}

void Form::try_to_cancel() {
    if (IsModal() && may_cancel() && IsModal())
        EndModal(wxID_CANCEL);
}

std::string typed_in(const wxTextCtrl& field) {
    return kit::to_utf8(field.GetValue().Strip(wxString::both));
}

} // namespace millionaire

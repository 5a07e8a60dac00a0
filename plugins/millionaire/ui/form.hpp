#pragma once

#include "kit/ui/button.hpp"

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace millionaire {

/// A dialog of native fields in the game's colours. Enter accepts it and Esc cancels it.
class Form : public wxDialog {
public:
    /// Whether it was accepted.
    bool ask();

protected:
    Form(wxWindow* parent, const wxString& title);

    /// Whether the fields are in order; one that isn't gets complain(). It may also save them.
    virtual bool accept() = 0;
    /// Whether to throw away what was typed.
    virtual bool may_cancel() { return true; }

    /// These two put a label and a field in the next cells of `grid`, and name the field for screen readers.
    /// In a field of several lines Shift+Enter starts another, and with wxTE_PROCESS_ENTER so does Enter.
    wxTextCtrl* add_text(wxSizer& grid, const wxString& name, const wxString& value, int lines = 1, long style = 0);
    wxChoice* add_choice(wxSizer& grid, const wxString& name, const std::vector<wxString>& choices, int chosen);
    wxCheckBox* add_check(wxSizer& sizer, const wxString& text, bool checked);
    /// Labels, and fields that take the rest of the width.
    wxFlexGridSizer* new_grid() const;
    int gap() const;

    /// Puts the buttons under `content`, and sizes the dialog to at least `width` device-independent pixels.
    void finish(wxSizer* content, const wxString& accepting, int width);
    /// Says what is wrong, moves to that field and gives false.
    bool complain(wxWindow& field, const wxString& text);

private:
    void on_key(wxKeyEvent& event);
    void try_to_accept();
    void try_to_cancel();

    wxStaticText* complaint_ = nullptr;
};

/// What was typed, without the spaces around it.
std::string typed_in(const wxTextCtrl& field);

} // namespace millionaire

#pragma once

#include "catalog/catalog.hpp"

#include <wx/panel.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace host {

/// The libraries that can't be played, each with its reason.
class ProblemPanel : public wxPanel {
public:
    explicit ProblemPanel(wxWindow* parent);

    void show(const std::vector<Problem>& problems);

private:
    wxStaticText* heading_;
    wxTextCtrl* list_;
};

} // namespace host

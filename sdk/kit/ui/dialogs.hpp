#pragma once

#include "kit/store/trouble.hpp"
#include "kit/ui/look.hpp"

#include <wx/dialog.h>

#include <optional>
#include <vector>

namespace kit {

/// A message with buttons, in the game's look and language. Unlike the system's, it ends when the game must quit.
class Question : public wxDialog {
public:
    /// The first answer is the default.
    Question(wxWindow* parent, const Look& look, const wxString& heading, const wxString& text,
             const std::vector<wxString>& answers);

    /// The index of the answer; none for Esc or a closed window.
    std::optional<std::size_t> ask();

private:
    std::optional<std::size_t> answer_;
};

/// What to tell the player, a paragraph for each trouble.
wxString explain(const std::vector<Trouble>& troubles);

/// Says so in a dialog if there is any trouble.
void tell(wxWindow* parent, const Look& look, const std::vector<Trouble>& troubles);

} // namespace kit

#pragma once

#include "kit/ui/look.hpp"

#include <wx/dialog.h>

namespace kit {

/// Asks, in a window titled "Your name", for the name to rank a result under.
///
/// Save the result under `suggested` first and rename it after, so that it survives a kill. Esc, a closed window and
/// an empty name all give `suggested` back.
wxString ask_name(wxWindow* parent, const Look& look, const wxString& heading, const wxString& result,
                  const wxString& suggested);

} // namespace kit

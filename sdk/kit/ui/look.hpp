#pragma once

#include <wx/colour.h>

namespace kit {

/// The colours that a game's windows share.
struct Look {
    wxColour background;
    wxColour panel; ///< Cards and buttons on the background.
    wxColour text;
    wxColour muted; ///< Captions and hints.
    wxColour accent;
    wxColour on_accent;

    /// The desktop's own light or dark colours, with a game's accent.
    static Look of_desktop(const wxColour& accent);
};

/// `share` 0 gives `from`, 1 gives `to`.
wxColour blend(const wxColour& from, const wxColour& to, double share);

/// `share` 0 is invisible, 1 is opaque.
wxColour faded(const wxColour& colour, double share);

} // namespace kit

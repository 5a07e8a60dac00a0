#pragma once

#include <wx/bmpbndl.h>
#include <wx/stattext.h>
#include <wx/toplevel.h>

#include <functional>

namespace kit {

/// A native label whose text stays text, "&" included. `size` multiplies the desktop's font size.
wxStaticText* label(wxWindow* parent, const wxString& text, const wxColour& colour, double size = 1, bool bold = false,
                    long style = 0);

/// Sets a label's text, broken into lines of at most `width` window coordinates, within words if need be.
void set_wrapped(wxStaticText& label, const wxString& text, int width);

/// The icon for the title bar and the taskbar.
void set_icon(wxTopLevelWindow& window, const wxBitmapBundle& picture);

/// Calls `action` when a key, as key_of() names it, is pressed anywhere in the window, and not while it is held.
void on_key(wxTopLevelWindow& window, int key, std::function<void()> action);

/// F11 and Alt+Enter switch the window to full screen and back.
void allow_full_screen(wxTopLevelWindow& window);

} // namespace kit

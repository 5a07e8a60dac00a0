#pragma once

// What wxWidgets leaves to the system beneath it. Games use the kit's other headers instead.

#include <dropcade/window_effects.h>

class wxDisplay;
class wxKeyEvent;
class wxString;
class wxWindow;

namespace kit::toolkit {

/// Called before wxWidgets starts, and after.
void prepare();
void adjust();

/// Creates the system's window if the toolkit has put that off.
dropcade_window native_window(wxWindow& window);

/// For a top-level window that has not been shown yet.
void bypass_window_manager(wxWindow& window);

/// Window coordinates to one device-independent pixel.
double scale(const wxDisplay& display);
double scale(const wxWindow& window);

/// How much larger than asked the toolkit draws text on a graphics context.
double text_scale();

/// The installed typeface to draw with when `face` is asked for.
wxString usable_face(const wxString& face);

/// The key's place on the keyboard, as a PC scan code.
unsigned scan_code(const wxKeyEvent& event);

bool is_repeat(const wxKeyEvent& event);

} // namespace kit::toolkit

#pragma once

// What wxWidgets leaves to the system beneath it.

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

/// These are for a top-level window that is new.
void open_without_animation(wxWindow& window);
void refuse_focus(wxWindow& window);
void paint_nothing(wxWindow& window);
void bypass_window_manager(wxWindow& window);

/// wxWindow::CaptureMouse(), with the window's cursor shown all over the screen.
void capture_with_cursor(wxWindow& window);

/// Window coordinates to one device-independent pixel.
double scale(const wxDisplay& display);
double scale(const wxWindow& window);

/// In physical pixels.
int largest_cursor();

/// How much larger than asked the toolkit draws text on a graphics context.
double text_scale();

/// The installed typeface to draw with when `face` is asked for.
wxString usable_face(const wxString& face);

/// The key's place on the keyboard, as a PC scan code.
unsigned scan_code(const wxKeyEvent& event);

bool is_repeat(const wxKeyEvent& event);

} // namespace kit::toolkit

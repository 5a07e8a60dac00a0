#pragma once

#include <wx/toplevel.h>

#include <vector>

namespace kit {

/// One monitor, in window coordinates.
struct Screen {
    wxRect whole;
    wxRect work;  ///< What the desktop's panels leave.
    double scale; ///< Window coordinates to one device-independent pixel.
};

std::vector<Screen> all_screens();

/// The one under the pointer, which is where the player is looking.
Screen current_screen();

Screen screen_of(const wxWindow& window);

double scale_of(const wxWindow& window);

/// Device-independent pixels as window coordinates. Unlike FromDIP(), it also follows Linux's fractional scales.
int dip(const wxWindow& window, int length);
wxSize dip(const wxWindow& window, const wxSize& size);

/// Centres a window on a screen, with an inside of `size` device-independent pixels or as much of that as fits.
void centre_on(const Screen& screen, wxTopLevelWindow& window, const wxSize& size);

} // namespace kit

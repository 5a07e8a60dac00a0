#pragma once

#include "kit/ui/alarm.hpp"

#include <wx/frame.h>

#include <cstdint>

namespace kit {

struct Effects {
    bool always_on_top = false;
    bool no_taskbar = false;
    bool fixed_position = false;
    bool system_menu = false;
    bool round = false; ///< Cut to the ellipse that fills the window.
    std::uint8_t opacity = 255;
    /// For what follows the pointer: the window manager neither stacks, moves nor focuses it. Where the desktop gives
    /// no opacity, every other row of its pixels is cut out, so that it can still be seen through.
    bool overlay = false;
    /// Not even a click gives it the keyboard.
    bool never_focused = false;
};

/// A borderless window with effects from the window-effects service. What the desktop can't give is left out.
class EffectFrame : public wxFrame {
public:
    EffectFrame(const wxString& title, const wxRect& place, const Effects& effects);

    /// Whether this desktop gives a DROPCADE_EFFECT_*.
    bool can(std::uint32_t effect);

    void set_opacity(std::uint8_t opacity);

    /// Moves and sizes the window. GTK may miss this for a managed one that was shown and is hidden: make a new one.
    void place(const wxRect& place);

    /// Shows the window on top of the others, with the keyboard.
    void show_focused();
    void show_unfocused();

private:
    void apply_effects();
    void apply_shape();

    Effects effects_;
    Alarm opacity_reminder_;
};

/// Whether the desktop's active window is one of the game's. `any_window` says which desktop is meant.
bool in_foreground(wxTopLevelWindow& any_window);

} // namespace kit

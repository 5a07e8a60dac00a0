#pragma once

#include <wx/event.h>

namespace kit {

/// The key of a key-down or key-up event, for keys chosen by name ('P' for pause), on any layout. The keypad's keys
/// count as their twins, and where the layout has no Latin letter or digit, the key counts as on a US keyboard.
int key_of(const wxKeyEvent& event);

/// The same for keys chosen by place, such as WASD: every letter and digit counts as on a US keyboard.
int key_at(const wxKeyEvent& event);

/// Whether a key-down event comes from the key being held. On GTK, wxKeyEvent::IsAutoRepeat() returns garbage.
bool is_repeat(const wxKeyEvent& event);

/// A key that a gamepad presses: see Gamepads. Native controls ignore it.
struct PadKeyEvent : wxKeyEvent {
    using wxKeyEvent::wxKeyEvent;
};

inline bool is_from_pad(const wxKeyEvent& event) {
    return dynamic_cast<const PadKeyEvent*>(&event) != nullptr;
}

} // namespace kit

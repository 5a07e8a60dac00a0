#pragma once

#include "kit/base/stick.hpp"
#include "kit/ui/late_service.hpp"

#include <dropcade/gamepads.h>

#include <wx/weakref.h>
#include <wx/window.h>

#include <map>

namespace kit {

/// While a game has one of these and is in the foreground, every pad presses keys in the window that has the focus.
/// So whatever works by keyboard works by pad. Make it before the first window.
///
/// The D-pad and the left stick are the arrows, A and Start are Enter, B is Esc, and Back is the mute key.
class Gamepads {
public:
    struct Handlers {
        /// A game pauses here.
        std::function<void()> unplugged;
        /// Optional: the key that a DROPCADE_BUTTON_* is just now, or WXK_NONE for its usual one.
        std::function<int(int button)> key_for = {};
    };

    explicit Gamepads(Handlers handlers);
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    static bool any_plugged() { return plugged > 0; }

private:
    struct Held {
        int key;
        wxWeakRef<wxWindow> window;
    };
    struct Pad {
        Stick stick;
        std::map<int, Held> held; ///< By button.
    };

    static void DROPCADE_CALL hear(void* self, const dropcade_pad_event* event);
    void take(const dropcade_pad_event& event);
    void lean(Pad& pad, const dropcade_pad_event& event);
    void press(Pad& pad, int button);
    static void release(Pad& pad, int button);

    static inline std::size_t plugged = 0;
    Handlers handlers_;
    std::map<int, Pad> pads_;
    const dropcade_gamepads* table_ = nullptr;
    LateService service_;
};

} // namespace kit

#pragma once

#include <wx/toplevel.h>

#include <optional>

namespace millionaire {

/// Takes the window to the display that the room watches, and back.
class Projector {
public:
    explicit Projector(wxTopLevelWindow& window) : window_(window) {}

    /// `display` counts from 1, and 0 does nothing. If it isn't connected, the window fills the one that it is on.
    void switch_on(int display);
    void switch_off();

private:
    struct Placing {
        wxPoint corner;
        bool full_screen;
    };

    void place(const Placing& placing);

    wxTopLevelWindow& window_;
    std::optional<Placing> before_;
};

} // namespace millionaire

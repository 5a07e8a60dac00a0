#pragma once

#include "kit/ui/alarm.hpp"

#include <wx/toplevel.h>

namespace kit {

/// Notices the player switching to another program. A move between the game's own windows doesn't count, nor does
/// the moment for which Alt+F4 or a system menu takes the keyboard.
class Presence : public wxEvtHandler {
public:
    Presence(wxTopLevelWindow& window, std::function<void()> on_left);

    /// Watches until the player leaves or stop(). A player who is elsewhere already counts as leaving.
    void watch();
    void stop();

private:
    void on_activate(wxActivateEvent& event);
    void look();

    wxTopLevelWindow& window_;
    std::function<void()> on_left_;
    Alarm alarm_;
    bool watching_ = false;
    int looks_elsewhere_ = 0;
};

} // namespace kit

#pragma once

#include <wx/event.h>
#include <wx/eventfilter.h>

#include <functional>
#include <thread>

namespace kit {

/// Asks for a service on another thread, once the game's first window is painted, so that its start waits for none.
class LateService : public wxEvtHandler, private wxEventFilter {
public:
    /// `on_loaded` gets the table on the UI thread, or null where there is no such service.
    LateService(const char* id, std::function<void(const void*)> on_loaded);
    ~LateService() override;

private:
    int FilterEvent(wxEvent& event) override;
    void load();

    const char* id_;
    std::function<void(const void*)> on_loaded_;
    bool painted_ = false;
    std::jthread loader_;
};

} // namespace kit

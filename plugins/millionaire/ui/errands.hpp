#pragma once

#include <wx/event.h>

#include <functional>
#include <utility>

namespace millionaire {

/// Runs work that may open a dialog: one piece at a time, and only once the event that asked for it has been handled.
/// A dialog opened from inside Windows' keyboard hook would get that key too, and one opened inside a drop would
/// freeze the program that the file came from.
class Errands {
public:
    explicit Errands(wxEvtHandler& owner) : owner_(owner) {}

    /// Work that comes up while other work has a dialog open, as from a double click, is dropped.
    void run(std::function<void()> work) {
        owner_.CallAfter([this, work = std::move(work)] {
            if (std::exchange(busy_, true))
                return;
            work();
            busy_ = false;
        });
    }

private:
    wxEvtHandler& owner_;
    bool busy_ = false;
};

} // namespace millionaire

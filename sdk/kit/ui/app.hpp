#pragma once

#include <wx/evtloop.h>
#include <wx/toplevel.h>

#include <functional>
#include <memory>

namespace kit {

/// wxWidgets, started for as long as this lives. DROPCADE_GAME makes one for a game.
class App {
public:
    /// `name` is what the desktop groups the windows under.
    explicit App(const std::string& name);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// False if there is no display.
    bool started() const { return started_; }

    /// Handles events until quit(). An exception from a handler ends it too, and is thrown on from here.
    void run();

private:
    bool started_;
};

/// Cancels any modal dialog and makes App::run() return. Closing the last window doesn't do so by itself.
void quit();

struct DestroyWindow {
    // While events are being handled, one of them may be this window's.
    void operator()(wxTopLevelWindow* window) const {
        if (wxEventLoopBase::GetActive() != nullptr) {
            window->Hide();
            window->Destroy();
        } else {
            delete window;
        }
    }
};

/// A top-level window with no parent, whose close handler leaves the destroying to its owner.
template <class Window>
using Owned = std::unique_ptr<Window, DestroyWindow>;

template <class Window, class... Arguments>
Owned<Window> make_window(Arguments&&... arguments) {
    return Owned<Window>(new Window(std::forward<Arguments>(arguments)...));
}

} // namespace kit

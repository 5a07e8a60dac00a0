// Effects are requests to the window manager (EWMH and Motif hints). They go over the game's own connection, so they
// arrive in order with what its toolkit sends.
#include "effects.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/extensions/shape.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <vector>

namespace effects {
namespace {

using Numbers = std::vector<unsigned long>;

class XWindow {
public:
    explicit XWindow(const dropcade_window& window)
        : display(static_cast<Display*>(window.display)), id(window.handle) {}
    XWindow(Display* connection, Window window) : display(connection), id(window) {}

    Atom atom(const std::string& name) const { return XInternAtom(display, name.c_str(), False); }
    XWindow root() const { return {display, DefaultRootWindow(display)}; }

    Numbers get(const char* property) const {
        Atom type = None;
        int format = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display, id, atom(property), 0, 1024, False, AnyPropertyType, &type, &format, &count, &left,
                           &data);
        const std::unique_ptr<unsigned char, int (*)(void*)> owned(data, XFree);
        const auto* numbers = reinterpret_cast<const unsigned long*>(data);
        return format == 32 ? Numbers(numbers, numbers + count) : Numbers();
    }

    void put(const char* property, Atom type, const Numbers& numbers) const {
        XChangeProperty(display, id, atom(property), type, 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(numbers.data()), static_cast<int>(numbers.size()));
        XFlush(display);
    }

    /// The window manager reads the property when it takes a window on, and after that listens to messages alone.
    void set_state(const char* name, bool on) const {
        const Numbers managed = get("WM_STATE");
        if (managed.empty() || managed[0] == 0) {
            Numbers states = get("_NET_WM_STATE");
            std::erase(states, atom(name));
            if (on)
                states.push_back(atom(name));
            put("_NET_WM_STATE", XA_ATOM, states);
        }

        XEvent event{};
        event.xclient.type = ClientMessage;
        event.xclient.window = id;
        event.xclient.message_type = atom("_NET_WM_STATE");
        event.xclient.format = 32;
        event.xclient.data.l[0] = on ? 1 : 0;
        event.xclient.data.l[1] = static_cast<long>(atom(name));
        event.xclient.data.l[3] = 1; // From an application, not a pager.
        XSendEvent(display, root().id, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
        XFlush(display);
    }

    /// Allows or forbids entries of the system menu, and what they do.
    void set_functions(unsigned long functions, bool allowed) const {
        constexpr unsigned long has_functions = 1;
        constexpr unsigned long all_but_those_listed = 1;
        Numbers hints = get("_MOTIF_WM_HINTS");
        hints.resize(5);
        unsigned long now = (hints[0] & has_functions) != 0 ? hints[1] : all_but_those_listed;
        if ((now & all_but_those_listed) != 0)
            now = ~now & (resize | move | minimise | maximise | close);
        hints[0] |= has_functions;
        hints[1] = allowed ? now | functions : now & ~functions;
        put("_MOTIF_WM_HINTS", atom("_MOTIF_WM_HINTS"), hints);
    }

    static constexpr unsigned long resize = 2, move = 4, minimise = 8, maximise = 16, close = 32;

    Display* display;
    Window id;
};

/// Another program's window may vanish while it is asked about, which by default would end this process.
class IgnoredErrors {
public:
    explicit IgnoredErrors(Display* display) {
        XSync(display, False);
        previous_ = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    }
    ~IgnoredErrors() { XSetErrorHandler(previous_); }
    IgnoredErrors(const IgnoredErrors&) = delete;
    IgnoredErrors& operator=(const IgnoredErrors&) = delete;

private:
    XErrorHandler previous_;
};

} // namespace

const uint32_t window_system = DROPCADE_SYSTEM_X11;

uint32_t available(const dropcade_window& window) {
    const XWindow x(window);
    const Numbers supported = x.root().get("_NET_SUPPORTED");
    const auto supports = [&](const char* name) { return std::ranges::count(supported, x.atom(name)) > 0; };
    const Atom compositor = x.atom("_NET_WM_CM_S" + std::to_string(DefaultScreen(x.display)));
    int unused = 0;

    uint32_t found = 0;
    if (XShapeQueryExtension(x.display, &unused, &unused) != 0)
        found |= DROPCADE_EFFECT_SHAPE;
    if (XGetSelectionOwner(x.display, compositor) != None)
        found |= DROPCADE_EFFECT_OPACITY;
    if (supports("_NET_WM_STATE_ABOVE"))
        found |= DROPCADE_EFFECT_ALWAYS_ON_TOP;
    if (supports("_NET_WM_STATE_SKIP_TASKBAR"))
        found |= DROPCADE_EFFECT_NO_TASKBAR;
    if (supports("_NET_WM_ALLOWED_ACTIONS"))
        found |= DROPCADE_EFFECT_FIXED_POSITION | DROPCADE_EFFECT_SYSTEM_MENU;
    return found;
}

void set_shape(const dropcade_window& window, std::span<const Rectangle> rectangles) {
    std::vector<XRectangle> converted;
    for (const Rectangle& one : rectangles) {
        converted.push_back({static_cast<short>(one.x), static_cast<short>(one.y),
                             static_cast<unsigned short>(one.width), static_cast<unsigned short>(one.height)});
    }
    const XWindow x(window);
    XShapeCombineRectangles(x.display, x.id, ShapeBounding, 0, 0, converted.data(), static_cast<int>(converted.size()),
                            ShapeSet, Unsorted);
    XFlush(x.display);
}

void clear_shape(const dropcade_window& window) {
    const XWindow x(window);
    XShapeCombineMask(x.display, x.id, ShapeBounding, 0, 0, None, ShapeSet);
    XFlush(x.display);
}

void set_opacity(const dropcade_window& window, uint8_t opacity) {
    XWindow(window).put("_NET_WM_WINDOW_OPACITY", XA_CARDINAL, {opacity * 0x01010101UL});
}

void set_always_on_top(const dropcade_window& window, bool on) {
    XWindow(window).set_state("_NET_WM_STATE_ABOVE", on);
}

void set_no_taskbar(const dropcade_window& window, bool on) {
    XWindow(window).set_state("_NET_WM_STATE_SKIP_TASKBAR", on);
    XWindow(window).set_state("_NET_WM_STATE_SKIP_PAGER", on);
}

void set_fixed_position(const dropcade_window& window, bool on) {
    XWindow(window).set_functions(XWindow::move | XWindow::resize | XWindow::maximise, !on);
}

void enable_system_menu(const dropcade_window& window) {
    XWindow(window).set_functions(XWindow::minimise | XWindow::close, true);
}

bool is_foreground(const dropcade_window& window) {
    const XWindow x(window);
    const Numbers active = x.root().get("_NET_ACTIVE_WINDOW");
    if (active.empty()) // No window manager that says.
        return true;
    if (active[0] == x.id)
        return true;
    const IgnoredErrors ignored(x.display);
    return XWindow(x.display, active[0]).get("_NET_WM_PID") == Numbers{static_cast<unsigned long>(getpid())};
}

} // namespace effects

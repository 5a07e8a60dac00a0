#include "bare_window.h"

#include <X11/Xlib.h>

#include <poll.h>
#include <stdatomic.h>

static atomic_int quit_requested;

static void DROPCADE_CALL request_quit(void) {
    quit_requested = 1;
}

static int32_t DROPCADE_CALL run(const dropcade_host* host) {
    Display* display = XOpenDisplay(NULL);
    if (display == NULL)
        return 1;
    const Window id = XCreateSimpleWindow(display, DefaultRootWindow(display), 300, 200, 200, 200, 0, 0, 0xFFFFFF);
    XChangeProperty(display, id, XInternAtom(display, "_NET_WM_NAME", False),
                    XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace, (const unsigned char*)"Bare window",
                    11);
    XSelectInput(display, id, KeyPressMask);
    const dropcade_window window = {sizeof window, DROPCADE_SYSTEM_X11, display, id};
    set_effects(host, &window, 1);
    XMapWindow(display, id);
    host->ready(host);
    while (!quit_requested) {
        for (XEvent event; XPending(display) > 0;) {
            XNextEvent(display, &event);
            if (event.type == KeyPress)
                set_effects(host, &window, 0);
        }
        poll(NULL, 0, 20);
    }
    return 0;
}

#include "ui/system.h"
#include "ui/xlib.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <time.h>

static int quit_posted, ping_posted;
static Display* display;
static XID window, picture;
static GC graphics;
static unsigned picture_width, picture_height;
static long dots_per_inch = 96;

static int scaled(int length) {
    return (int)(length * dots_per_inch / 96);
}

void system_prepare(void) {
    quit_posted = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    ping_posted = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
}

void system_post(Event event) {
    eventfd_write(event == EVENT_QUIT ? quit_posted : ping_posted, 1);
}

bool window_open(int width, int height) {
    display = XOpenDisplay(NULL);
    if (display == NULL)
        return false;
    const char* setting = XGetDefault(display, "Xft", "dpi");
    if (setting != NULL && strtol(setting, NULL, 10) > dots_per_inch)
        dots_per_inch = strtol(setting, NULL, 10);
    picture_width = (unsigned)scaled(width);
    picture_height = (unsigned)scaled(height);

    const int screen = XDefaultScreen(display);
    graphics = XDefaultGC(display, screen);
    window = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, picture_width, picture_height, 0, 0, 0);
    picture = XCreatePixmap(display, window, picture_width, picture_height, (unsigned)XDefaultDepth(display, screen));
    const long one_size[18] = {PMinSize | PMaxSize, [5] = picture_width, picture_height, picture_width, picture_height};
    XChangeProperty(display, window, XA_WM_NORMAL_HINTS, XA_WM_SIZE_HINTS, 32, 0, (const unsigned char*)one_size, 18);
    XID closing = XInternAtom(display, "WM_DELETE_WINDOW", false);
    XSetWMProtocols(display, window, &closing, 1);
    XSelectInput(display, window, KeyPressMask | ExposureMask | FocusChangeMask);
    XMapWindow(display, window);
    return true;
}

void window_set_title(const char* utf8) {
    XChangeProperty(display, window, XInternAtom(display, "_NET_WM_NAME", false),
                    XInternAtom(display, "UTF8_STRING", false), 8, 0, (const unsigned char*)utf8, (int)strlen(utf8));
}

void window_fill(int x, int y, int width, int height, uint32_t colour) {
    XSetForeground(display, graphics, colour);
    XFillRectangle(display, picture, graphics, scaled(x), scaled(y), (unsigned)(scaled(x + width) - scaled(x)),
                   (unsigned)(scaled(y + height) - scaled(y)));
}

void window_show(void) {
    XCopyArea(display, picture, window, graphics, 0, 0, picture_width, picture_height, 0, 0);
}

static Event next_event(void) {
    XEvent event;
    XNextEvent(display, &event);
    if (event.type == Expose)
        window_show();
    if (event.type == FocusOut)
        return EVENT_FOCUS_LOST;
    if (event.type == ClientMessage) /* The only one that was asked for is closing. */
        return EVENT_QUIT;
    switch (event.type == KeyPress ? XLookupKeysym(&event, 0) : 0) {
    case XK_Up:
        return EVENT_UP;
    case XK_Right:
        return EVENT_RIGHT;
    case XK_Down:
        return EVENT_DOWN;
    case XK_Left:
        return EVENT_LEFT;
    case XK_Escape:
        return EVENT_QUIT;
    default:
        return EVENT_NONE;
    }
}

Event window_wait(int milliseconds) {
    if (XPending(display) > 0)
        return next_event();
    struct pollfd sources[] = {
        {quit_posted, POLLIN, 0}, {ping_posted, POLLIN, 0}, {XConnectionNumber(display), POLLIN, 0}};
    if (poll(sources, 3, milliseconds) == 0)
        return EVENT_TIME_UP;
    eventfd_t count = 0;
    if (eventfd_read(quit_posted, &count) == 0)
        return EVENT_QUIT;
    return eventfd_read(ping_posted, &count) == 0 ? EVENT_PING : EVENT_NONE;
}

int64_t clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

FILE* file_open(const char* path, bool appending) {
    return fopen(path, appending ? "a" : "r");
}

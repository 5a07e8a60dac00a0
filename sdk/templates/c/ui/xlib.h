/* The little of Xlib that system_x11.c uses, so that no development package is needed. For more, install
 * libx11-dev and include <X11/Xlib.h> instead. */
#ifndef XLIB_H
#define XLIB_H

typedef struct Display Display;
typedef struct Graphics* GC;
typedef unsigned long XID;

enum { KeyPress = 2, FocusOut = 10, Expose = 12, ClientMessage = 33 };
enum { KeyPressMask = 1 << 0, ExposureMask = 1 << 15, FocusChangeMask = 1 << 21 };
enum { XK_Escape = 0xFF1B, XK_Left = 0xFF51, XK_Up, XK_Right, XK_Down };
enum { XA_WM_NORMAL_HINTS = 40, XA_WM_SIZE_HINTS, PMinSize = 1 << 4, PMaxSize = 1 << 5 };

typedef union {
    int type;
    long space[24];
} XEvent;

Display* XOpenDisplay(const char* name);
int XConnectionNumber(Display* display);
int XDefaultScreen(Display* display);
int XDefaultDepth(Display* display, int screen);
GC XDefaultGC(Display* display, int screen);
XID XDefaultRootWindow(Display* display);
char* XGetDefault(Display* display, const char* program, const char* option);
XID XInternAtom(Display* display, const char* name, int only_if_exists);

XID XCreateSimpleWindow(Display* display, XID parent, int x, int y, unsigned width, unsigned height,
                        unsigned border_width, unsigned long border, unsigned long background);
int XChangeProperty(Display* display, XID window, XID property, XID type, int format, int mode,
                    const unsigned char* data, int count);
int XSetWMProtocols(Display* display, XID window, XID* protocols, int count);
int XSelectInput(Display* display, XID window, long mask);
int XMapWindow(Display* display, XID window);

XID XCreatePixmap(Display* display, XID window, unsigned width, unsigned height, unsigned depth);
int XSetForeground(Display* display, GC graphics, unsigned long colour);
int XFillRectangle(Display* display, XID target, GC graphics, int x, int y, unsigned width, unsigned height);
int XCopyArea(Display* display, XID from, XID to, GC graphics, int x, int y, unsigned width, unsigned height, int to_x,
              int to_y);

int XPending(Display* display);
int XNextEvent(Display* display, XEvent* event);
XID XLookupKeysym(XEvent* key_event, int index);

#endif

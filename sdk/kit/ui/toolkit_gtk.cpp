#include "kit/ui/toolkit.hpp"

#include <wx/event.h>
#include <wx/window.h>

#include <gdk/gdkx.h>
#include <gtk/gtk.h>

#include <clocale>

namespace kit::toolkit {

namespace {

bool disabled_opengl = false;

} // namespace

void prepare() {
    // Nothing here draws with OpenGL, and probing for it loads the whole graphics driver.
    disabled_opengl = g_getenv("GDK_GL") == nullptr;
    g_setenv("GDK_GL", "disable", FALSE);
}

void adjust() {
    if (disabled_opengl)
        g_unsetenv("GDK_GL"); // It isn't meant for the programs that this one starts.
    // So that every script has its upper and lower case.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // File names are UTF-8 whatever the locale says, as they are everywhere else in Dropcade.
    wxConvFileName = &wxConvUTF8;
}

dropcade_window native_window(wxWindow& window) {
    GtkWidget* widget = window.GetHandle();
    gtk_widget_realize(widget);
    GdkWindow* native = gtk_widget_get_window(widget);
    if (!GDK_IS_X11_WINDOW(native))
        return {sizeof(dropcade_window), DROPCADE_SYSTEM_OTHER, nullptr, 0};
    return {sizeof(dropcade_window), DROPCADE_SYSTEM_X11, GDK_WINDOW_XDISPLAY(native), GDK_WINDOW_XID(native)};
}

// GTK scales windows by whole numbers itself. Desktops ask for the rest, such as 150 %, through the font resolution.
double scale(const wxDisplay& /*display*/) {
    return text_scale();
}

double scale(const wxWindow& /*window*/) {
    return text_scale();
}

double text_scale() {
    const double dots_per_inch = gdk_screen_get_resolution(gdk_screen_get_default());
    return dots_per_inch > 0 ? dots_per_inch / 96 : 1;
}

wxString usable_face(const wxString& face) {
    return face; // Fontconfig finds its metric twin.
}

unsigned scan_code(const wxKeyEvent& event) {
    constexpr unsigned xkb_offset = 8;
    return event.GetRawKeyFlags() - xkb_offset;
}

} // namespace kit::toolkit

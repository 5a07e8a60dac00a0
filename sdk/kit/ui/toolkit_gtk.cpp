#include "kit/ui/toolkit.hpp"

#include <wx/event.h>
#include <wx/window.h>

#include <X11/extensions/XInput2.h>
#include <gdk/gdkx.h>
#include <gtk/gtk.h>
#include <malloc.h>

#include <clocale>

namespace kit::toolkit {

namespace {

bool disabled_opengl = false;
bool key_repeats = false;
Time flagged_repeat = 0;

/// X11 flags a repeat, also of a key that went down in another window, but GDK drops the flag.
GdkFilterReturn note_x11_repeat(GdkXEvent* native, GdkEvent* /*event*/, gpointer /*data*/) {
    const XGenericEventCookie& cookie = static_cast<XEvent*>(native)->xcookie;
    if (cookie.type == GenericEvent && cookie.evtype == XI_KeyPress && cookie.data != nullptr) {
        if (const auto* key = static_cast<const XIDeviceEvent*>(cookie.data); (key->flags & XIKeyRepeat) != 0)
            flagged_repeat = key->time;
    }
    return GDK_FILTER_CONTINUE;
}

/// Without that flag, as on Wayland, a repeat is a press with no release before it.
gboolean note_key(GSignalInvocationHint* /*hint*/, guint /*count*/, const GValue* values, gpointer /*data*/) {
    static GdkEventKey last{};
    const auto* event = static_cast<const GdkEvent*>(g_value_get_boxed(&values[1]));
    // A key that closes its window is released unheard.
    if (event->type == GDK_FOCUS_CHANGE && GTK_IS_WINDOW(g_value_get_object(&values[0])))
        last = {};
    if (event->type != GDK_KEY_PRESS && event->type != GDK_KEY_RELEASE)
        return TRUE;
    const GdkEventKey& key = event->key;
    const bool same_key = key.type == last.type && key.hardware_keycode == last.hardware_keycode;
    // One event is emitted on several widgets.
    if (!same_key || key.time != last.time)
        key_repeats = same_key || key.time == flagged_repeat;
    last = key;
    return TRUE;
}

/// Pango's search for a new window's fonts frees megabytes, which the C library would keep.
gboolean release_memory_soon(GSignalInvocationHint* /*hint*/, guint /*count*/, const GValue* values,
                             gpointer /*data*/) {
    constexpr guint until_painted_ms = 500;
    const auto release = [](gpointer /*data*/) {
        malloc_trim(0);
        return G_SOURCE_REMOVE;
    };
    if (GTK_IS_WINDOW(g_value_get_object(&values[0])))
        g_timeout_add(until_painted_ms, release, nullptr);
    return TRUE;
}

} // namespace

void prepare() {
    // Nothing here draws with OpenGL, and probing for it loads the whole graphics driver.
    disabled_opengl = g_getenv("GDK_GL") == nullptr;
    g_setenv("GDK_GL", "disable", FALSE);
}

void adjust() {
    if (disabled_opengl)
        g_unsetenv("GDK_GL"); // It isn't meant for the programs that this one starts.
    if (GDK_IS_X11_DISPLAY(gdk_display_get_default()))
        gdk_window_add_filter(nullptr, note_x11_repeat, nullptr);
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("event", GTK_TYPE_WIDGET), 0, note_key, nullptr, nullptr);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, release_memory_soon, nullptr, nullptr);
    // So that every script has its upper and lower case.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // File names are UTF-8 whatever the locale says, as they are everywhere else in Dropcade.
    wxConvFileName = &wxConvUTF8;
    // Pango then lists the fonts on a thread, while GTK parses its theme. Last, as that thread reads the environment.
    pango_cairo_font_map_get_default();
}

dropcade_window native_window(wxWindow& window) {
    GtkWidget* widget = window.GetHandle();
    gtk_widget_realize(widget);
    GdkWindow* native = gtk_widget_get_window(widget);
    if (!GDK_IS_X11_WINDOW(native))
        return {sizeof(dropcade_window), DROPCADE_SYSTEM_OTHER, nullptr, 0};
    return {sizeof(dropcade_window), DROPCADE_SYSTEM_X11, GDK_WINDOW_XDISPLAY(native), GDK_WINDOW_XID(native)};
}

void open_without_animation(wxWindow& window) {
    gtk_window_set_type_hint(GTK_WINDOW(window.GetHandle()), GDK_WINDOW_TYPE_HINT_UTILITY);
}

void refuse_focus(wxWindow& window) {
    gtk_window_set_accept_focus(GTK_WINDOW(window.GetHandle()), FALSE);
}

// Under GNOME's XWayland a window's opacity counts only from some moment after it is shown. Clear pixels count at once.
void paint_nothing(wxWindow& window) {
    gtk_widget_set_visual(window.GetHandle(), gdk_screen_get_rgba_visual(gdk_screen_get_default()));
    gtk_widget_set_app_paintable(window.GetHandle(), TRUE);
    window.SetThemeEnabled(false);
}

void bypass_window_manager(wxWindow& window) {
    gtk_widget_realize(window.GetHandle());
    gdk_window_set_override_redirect(gtk_widget_get_window(window.GetHandle()), TRUE);
}

void capture_with_cursor(wxWindow& window) {
    window.CaptureMouse();
    // The same grab again, since wxWidgets gives its own no cursor.
    GdkWindow* surface = window.GTKGetDrawingWindow();
    gdk_seat_grab(gdk_display_get_default_seat(gdk_window_get_display(surface)), surface, GDK_SEAT_CAPABILITY_POINTER,
                  FALSE, window.GetCursor().GetCursor(), nullptr, nullptr, nullptr);
}

// GTK scales windows by whole numbers itself. Desktops ask for the rest, such as 150 %, through the font resolution.
double scale(const wxDisplay& /*display*/) {
    return text_scale();
}

double scale(const wxWindow& /*window*/) {
    return text_scale();
}

int largest_cursor() {
    guint width = 0;
    guint height = 0;
    gdk_display_get_maximal_cursor_size(gdk_display_get_default(), &width, &height);
    return static_cast<int>(std::min(width, height));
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

bool is_repeat(const wxKeyEvent& /*event*/) {
    return key_repeats;
}

} // namespace kit::toolkit

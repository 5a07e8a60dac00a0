#include "kit/ui/accessible.hpp"

#include <wx/window.h>

#include <gtk/gtk.h>

namespace kit {
namespace {

/// The widget that takes the focus, inside the scrolled window that some controls are wrapped in.
AtkObject* accessible_of(wxWindow& window) {
    GtkWidget* widget = window.GetHandle();
    return gtk_widget_get_accessible(GTK_IS_SCROLLED_WINDOW(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : widget);
}

} // namespace

void describe(wxWindow& window, Role role, const wxString& text) {
    const AtkRole passive = role == Role::text ? ATK_ROLE_LABEL : ATK_ROLE_IMAGE;
    atk_object_set_role(accessible_of(window), role == Role::button ? ATK_ROLE_PUSH_BUTTON : passive);
    name_control(window, text);
}

void name_control(wxWindow& control, const wxString& name) {
    atk_object_set_name(accessible_of(control), name.utf8_str());
}

} // namespace kit

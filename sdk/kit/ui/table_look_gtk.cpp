#include "kit/ui/table_look.hpp"

#include "kit/ui/translation.hpp"

#include <gtk/gtk.h>

namespace kit {

void dress(Table& table, const Look& look) {
    const auto css = [](const wxColour& colour) { return to_utf8(colour.GetAsString(wxC2S_HTML_SYNTAX)); };
    const std::string rules =
        fill("treeview { background: {0}; color: {1}; } treeview:selected { background: {2}; color: {3}; }"
             "button { background: {4}; color: {5}; border-color: {0}; } scrolledwindow { border-color: {0}; }",
             std::array{css(look.panel), css(look.text), css(look.accent), css(look.on_accent), css(look.background),
                        css(look.muted)});
    GtkCssProvider* provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, rules.c_str(), -1, nullptr);

    std::vector<GtkWidget*> parts{table.GetHandle(), table.GtkGetTreeView()};
    for (unsigned index = 0; index < table.GetColumnCount(); ++index)
        parts.push_back(gtk_tree_view_column_get_button(GTK_TREE_VIEW_COLUMN(table.GetColumn(index)->GetGtkHandle())));
    for (GtkWidget* part : parts) {
        gtk_style_context_add_provider(gtk_widget_get_style_context(part), GTK_STYLE_PROVIDER(provider),
                                       GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
    g_object_unref(provider);
}

} // namespace kit

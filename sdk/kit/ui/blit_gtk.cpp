#include "kit/ui/blit.hpp"

#include <wx/dc.h>
#include <wx/window.h>

#include <gdk/gdkx.h>
#include <gtk/gtk.h>

namespace kit::toolkit {
namespace {

void blit_with(cairo_t* cairo, double density, std::span<const wxRect> areas, const Compose& compose) {
    cairo_save(cairo);
    cairo_scale(cairo, 1 / density, 1 / density);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    for (const wxRect& area : areas) {
        Pixmap pixels = compose(area);
        cairo_surface_t* source =
            cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.row(0)), CAIRO_FORMAT_RGB24,
                                                area.width, area.height, area.width * 4);
        cairo_set_source_surface(cairo, source, area.x, area.y);
        cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
        cairo_fill(cairo);
        cairo_surface_finish(source);
        cairo_surface_destroy(source);
    }
    cairo_restore(cairo);
}

} // namespace

void blit(wxDC& surface, std::span<const wxRect> areas, const Compose& compose) {
    blit_with(static_cast<cairo_t*>(surface.GetGraphicsContext()->GetNativeContext()),
              surface.GetWindow()->GetContentScaleFactor(), areas, compose);
}

void blit_now(wxWindow& window, std::span<const wxRect> areas, const Compose& compose) {
    GdkWindow* native = window.GTKGetDrawingWindow();
    if (!GDK_IS_X11_WINDOW(native)) {
        for (const wxRect& area : areas)
            window.RefreshRect(wxRect(window.FromPhys(area.GetPosition()), window.FromPhys(area.GetSize())).Inflate(1));
        return;
    }
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS // Its successor goes through the paint cycle's buffer.
        cairo_t* cairo = gdk_cairo_create(native);
    G_GNUC_END_IGNORE_DEPRECATIONS
    blit_with(cairo, window.GetContentScaleFactor(), areas, compose);
    cairo_destroy(cairo);
    gdk_display_flush(gdk_window_get_display(native));
}

} // namespace kit::toolkit

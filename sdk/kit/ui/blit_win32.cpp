#include "kit/ui/blit.hpp"

#include <wx/dcclient.h>
#include <wx/msw/wrapwin.h>
#include <wx/window.h>

namespace kit::toolkit {

void blit(wxDC& surface, std::span<const wxRect> areas, const Compose& compose) {
    for (const wxRect& area : areas) {
        BITMAPINFO format{};
        format.bmiHeader = {sizeof format.bmiHeader, area.width, -area.height, 1, 32, BI_RGB, 0, 0, 0, 0, 0};
        const auto height = static_cast<DWORD>(area.height);
        SetDIBitsToDevice(static_cast<HDC>(surface.GetHandle()), area.x, area.y, static_cast<DWORD>(area.width), height,
                          0, 0, 0, height, compose(area).row(0), &format, DIB_RGB_COLORS);
    }
}

void blit_now(wxWindow& window, std::span<const wxRect> areas, const Compose& compose) {
    wxClientDC surface(&window);
    blit(surface, areas, compose);
}

} // namespace kit::toolkit

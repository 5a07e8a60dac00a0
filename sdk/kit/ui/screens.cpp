#include "kit/ui/screens.hpp"

#include "kit/ui/toolkit.hpp"

#include <wx/display.h>
#include <wx/utils.h>

namespace kit {
namespace {

Screen screen_at(int index) {
    const wxDisplay display(static_cast<unsigned>(std::max(index, 0)));
    return {display.GetGeometry(), display.GetClientArea(), toolkit::scale(display)};
}

} // namespace

std::vector<Screen> all_screens() {
    std::vector<Screen> screens(wxDisplay::GetCount());
    for (std::size_t index = 0; index < screens.size(); ++index)
        screens[index] = screen_at(static_cast<int>(index));
    return screens;
}

Screen current_screen() {
    return screen_at(wxDisplay::GetFromPoint(wxGetMousePosition()));
}

Screen screen_of(const wxWindow& window) {
    return screen_at(wxDisplay::GetFromWindow(&window));
}

double scale_of(const wxWindow& window) {
    return toolkit::scale(window);
}

int dip(const wxWindow& window, int length) {
    return wxRound(length * scale_of(window));
}

wxSize dip(const wxWindow& window, const wxSize& size) {
    return {dip(window, size.x), dip(window, size.y)};
}

void centre_on(const Screen& screen, wxTopLevelWindow& window, const wxSize& size) {
    // X11 tells a frame's size only once it is shown, so room is left for a generous one.
    const wxSize frame = wxSize(16, 48) * screen.scale;
    wxSize inside = size * screen.scale;
    inside.DecTo(screen.work.GetSize() - frame);
    // Moving comes first: Windows rescales a window that changes monitor.
    window.Move(wxRect(inside + frame).CentreIn(screen.work).GetPosition());
    window.SetClientSize(inside);
}

} // namespace kit

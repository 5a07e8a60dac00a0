#include "kit/ui/toolkit.hpp"

#include <wx/display.h>
#include <wx/event.h>
#include <wx/fontenum.h>
#include <wx/msw/wrapcctl.h>
#include <wx/msw/wrapwin.h>
#include <wx/settings.h>
#include <wx/window.h>

#include <clocale>

namespace kit::toolkit {

void prepare() {}

void adjust() {
    // So that every script has its upper and lower case.
    std::setlocale(LC_CTYPE, "");
}

dropcade_window native_window(wxWindow& window) {
    return {sizeof(dropcade_window), DROPCADE_SYSTEM_WIN32, nullptr, reinterpret_cast<uintptr_t>(window.GetHandle())};
}

// Windows animates no borderless window.
void open_without_animation(wxWindow& /*window*/) {}

void refuse_focus(wxWindow& window) {
    HWND handle = window.GetHWND();
    SetWindowLongPtr(handle, GWL_EXSTYLE, GetWindowLongPtr(handle, GWL_EXSTYLE) | WS_EX_NOACTIVATE);
    // Wine activates it on a click all the same, unless it says no.
    const SUBCLASSPROC refuse = [](HWND self, UINT message, WPARAM first, LPARAM second, UINT_PTR, DWORD_PTR) {
        return message == WM_MOUSEACTIVATE ? LRESULT{MA_NOACTIVATE} : DefSubclassProc(self, message, first, second);
    };
    SetWindowSubclass(handle, refuse, 0, 0);
}

void paint_nothing(wxWindow& window) {
    window.SetBackgroundColour(wxColour(0, 0, 0));
}

// Windows leaves stacking and placing to the program as it is.
void bypass_window_manager(wxWindow& /*window*/) {}

void capture_with_cursor(wxWindow& window) {
    window.CaptureMouse();
    wxSetCursor(window.GetCursor());
}

double scale(const wxDisplay& display) {
    return display.GetScaleFactor();
}

double scale(const wxWindow& window) {
    return window.GetDPIScaleFactor();
}

int largest_cursor() {
    return wxSystemSettings::GetMetric(wxSYS_CURSOR_X);
}

double text_scale() {
    return 1;
}

// GDI+ substitutes nothing, and draws no text in a face that is missing, as Arial is under Wine.
wxString usable_face(const wxString& face) {
    static const wxArrayString installed = wxFontEnumerator::GetFacenames();
    for (const wxString& candidate : {face, wxString("Arial"), wxString("Liberation Sans")}) {
        if (installed.Index(candidate, false) != wxNOT_FOUND)
            return candidate;
    }
    return "Tahoma";
}

unsigned scan_code(const wxKeyEvent& event) {
    return (event.GetRawKeyFlags() >> 16U) & 0x1FFU;
}

bool is_repeat(const wxKeyEvent& event) {
    return event.IsAutoRepeat();
}

} // namespace kit::toolkit

#include "effects.hpp"

#include <windows.h>

#include <algorithm>

namespace effects {
namespace {

HWND handle_of(const dropcade_window& window) {
    return reinterpret_cast<HWND>(window.handle);
}

constexpr UINT in_place = SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE;

/// `kind` is GWL_STYLE or GWL_EXSTYLE.
void change_style(HWND window, int kind, LONG_PTR add, LONG_PTR remove) {
    const LONG_PTR before = GetWindowLongPtrW(window, kind);
    const LONG_PTR after = (before & ~remove) | add;
    if (after == before)
        return;
    SetWindowLongPtrW(window, kind, after);
    SetWindowPos(window, nullptr, 0, 0, 0, 0, in_place | SWP_NOZORDER | SWP_FRAMECHANGED);
}

// A fixed window's procedure is wrapped: Windows enables Move again whenever it opens the system menu.
constexpr const wchar_t* own_procedure = L"dropcade.procedure";
constexpr const wchar_t* is_fixed = L"dropcade.fixed";

LRESULT CALLBACK refuse_moving(HWND window, UINT message, WPARAM word, LPARAM number) {
    const auto own = reinterpret_cast<WNDPROC>(GetPropW(window, own_procedure));
    if (GetPropW(window, is_fixed) != nullptr) {
        const WPARAM command = word & 0xFFF0U;
        if (message == WM_SYSCOMMAND && (command == SC_MOVE || command == SC_SIZE || command == SC_MAXIMIZE))
            return 0;
        if (message == WM_INITMENU || message == WM_INITMENUPOPUP) {
            for (const int entry : {SC_MOVE, SC_SIZE, SC_MAXIMIZE})
                EnableMenuItem(GetSystemMenu(window, FALSE), static_cast<UINT>(entry), MF_BYCOMMAND | MF_GRAYED);
        }
    }
    return CallWindowProcW(own, window, message, word, number);
}

} // namespace

const uint32_t window_system = DROPCADE_SYSTEM_WIN32;

uint32_t available(const dropcade_window& window) {
    if (IsWindow(handle_of(window)) == FALSE)
        return 0;
    return DROPCADE_EFFECT_SHAPE | DROPCADE_EFFECT_OPACITY | DROPCADE_EFFECT_ALWAYS_ON_TOP |
           DROPCADE_EFFECT_NO_TASKBAR | DROPCADE_EFFECT_FIXED_POSITION | DROPCADE_EFFECT_SYSTEM_MENU;
}

void set_shape(const dropcade_window& window, std::span<const Rectangle> rectangles) {
    HRGN shape = CreateRectRgn(0, 0, 0, 0);
    for (const Rectangle& one : rectangles) {
        HRGN part = CreateRectRgn(one.x, one.y, one.x + one.width, one.y + one.height);
        CombineRgn(shape, shape, part, RGN_OR);
        DeleteObject(part);
    }
    // The window owns a region that it accepts.
    if (SetWindowRgn(handle_of(window), shape, TRUE) == 0)
        DeleteObject(shape);
}

void clear_shape(const dropcade_window& window) {
    SetWindowRgn(handle_of(window), nullptr, TRUE);
}

void set_opacity(const dropcade_window& window, uint8_t opacity) {
    if (opacity == 255)
        return change_style(handle_of(window), GWL_EXSTYLE, 0, WS_EX_LAYERED);
    change_style(handle_of(window), GWL_EXSTYLE, WS_EX_LAYERED, 0);
    // At 0, Windows would let clicks through.
    SetLayeredWindowAttributes(handle_of(window), 0, std::max<BYTE>(opacity, 1), LWA_ALPHA);
}

void set_always_on_top(const dropcade_window& window, bool on) {
    SetWindowPos(handle_of(window), on ? HWND_TOPMOST : HWND_NOTOPMOST, 0, 0, 0, 0, in_place);
}

void set_no_taskbar(const dropcade_window& window, bool on) {
    HWND handle = handle_of(window);
    if (on == ((GetWindowLongPtrW(handle, GWL_EXSTYLE) & WS_EX_TOOLWINDOW) != 0))
        return;
    // The taskbar looks at a window's style only when it is shown.
    const bool shown = IsWindowVisible(handle) != FALSE;
    if (shown)
        ShowWindow(handle, SW_HIDE);
    change_style(handle, GWL_EXSTYLE, on ? WS_EX_TOOLWINDOW : WS_EX_APPWINDOW, on ? WS_EX_APPWINDOW : WS_EX_TOOLWINDOW);
    if (shown)
        ShowWindow(handle, SW_SHOWNA);
}

void set_fixed_position(const dropcade_window& window, bool on) {
    HWND handle = handle_of(window);
    if (GetPropW(handle, own_procedure) == nullptr) {
        SetPropW(handle, own_procedure, reinterpret_cast<HANDLE>(GetWindowLongPtrW(handle, GWLP_WNDPROC)));
        SetWindowLongPtrW(handle, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(refuse_moving));
    }
    SetPropW(handle, is_fixed, on ? handle : nullptr);
    // Wine enables Move by its number after the window has had its say, so a disabled one goes under another.
    constexpr UINT disabled_move = SC_MOVE + 1;
    MENUITEMINFOW move{};
    move.cbSize = sizeof move;
    move.fMask = MIIM_ID | MIIM_STATE;
    move.wID = on ? disabled_move : SC_MOVE;
    move.fState = on ? MFS_GRAYED : MFS_ENABLED;
    SetMenuItemInfoW(GetSystemMenu(handle, FALSE), on ? SC_MOVE : disabled_move, FALSE, &move);
}

void enable_system_menu(const dropcade_window& window) {
    change_style(handle_of(window), GWL_STYLE, WS_SYSMENU | WS_MINIMIZEBOX, 0);
}

bool is_foreground(const dropcade_window& /*window*/) {
    DWORD process = 0;
    GetWindowThreadProcessId(GetForegroundWindow(), &process);
    return process == GetCurrentProcessId();
}

} // namespace effects

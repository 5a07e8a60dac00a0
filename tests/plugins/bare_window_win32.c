#include "bare_window.h"

#include <windows.h>

#include <stdatomic.h>

static atomic_int quit_requested;

static void DROPCADE_CALL request_quit(void) {
    quit_requested = 1;
}

static int32_t DROPCADE_CALL run(const dropcade_host* host) {
    const WNDCLASSW type = {
        .lpfnWndProc = DefWindowProcW, .hbrBackground = GetStockObject(WHITE_BRUSH), .lpszClassName = L"bare"};
    RegisterClassW(&type);
    HWND handle = CreateWindowW(L"bare", L"Bare window", WS_POPUP, 300, 200, 200, 200, NULL, NULL, NULL, NULL);
    const dropcade_window window = {sizeof window, DROPCADE_SYSTEM_WIN32, NULL, (uintptr_t)handle};
    set_effects(host, &window, 1);
    ShowWindow(handle, SW_SHOW);
    host->ready(host);
    while (!quit_requested && IsWindow(handle)) {
        for (MSG message; PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);) {
            if (message.message == WM_KEYDOWN)
                set_effects(host, &window, 0);
            DispatchMessageW(&message);
        }
        Sleep(20);
    }
    return 0;
}

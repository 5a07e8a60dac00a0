#include "ui/system.h"

#include <windows.h>

enum { LONGEST_TEXT = 4096 };

static HANDLE posted[2]; /* Quit, ping. */
static HWND window;
static HDC picture;
static RECT inside;
static int dots_per_inch;
static Event heard;

static int scaled(int length) {
    return MulDiv(length, dots_per_inch, 96);
}

static const wchar_t* widen(const char* utf8, wchar_t wide[LONGEST_TEXT]) {
    return MultiByteToWideChar(CP_UTF8, 0, utf8, -1, wide, LONGEST_TEXT) > 0 ? wide : L"";
}

void system_prepare(void) {
    posted[0] = CreateEventW(NULL, FALSE, FALSE, NULL);
    posted[1] = CreateEventW(NULL, FALSE, FALSE, NULL);
}

void system_post(Event event) {
    SetEvent(posted[event == EVENT_QUIT ? 0 : 1]);
}

static Event event_of_key(WPARAM key) {
    switch (key) {
    case VK_UP:
        return EVENT_UP;
    case VK_RIGHT:
        return EVENT_RIGHT;
    case VK_DOWN:
        return EVENT_DOWN;
    case VK_LEFT:
        return EVENT_LEFT;
    case VK_ESCAPE:
        return EVENT_QUIT;
    default:
        return EVENT_NONE;
    }
}

static LRESULT CALLBACK on_message(HWND handle, UINT message, WPARAM word, LPARAM number) {
    if (message == WM_CLOSE) {
        system_post(EVENT_QUIT);
        return 0;
    }
    if (message == WM_PAINT)
        window_show();
    if (message == WM_KILLFOCUS)
        heard = EVENT_FOCUS_LOST;
    if (message == WM_KEYDOWN)
        heard = event_of_key(word);
    /* Windows holds the loop up while the window is dragged. */
    if (message == WM_ENTERSIZEMOVE)
        heard = EVENT_FOCUS_LOST;
    return DefWindowProcW(handle, message, word, number);
}

bool window_open(int width, int height) {
    HDC screen = GetDC(NULL);
    dots_per_inch = GetDeviceCaps(screen, LOGPIXELSX);
    inside = (RECT){0, 0, scaled(width), scaled(height)};
    picture = CreateCompatibleDC(screen);
    SelectObject(picture, CreateCompatibleBitmap(screen, inside.right, inside.bottom));
    ReleaseDC(NULL, screen);

    const WNDCLASSW type = {
        .lpfnWndProc = on_message, .hCursor = LoadCursor(NULL, IDC_ARROW), .lpszClassName = L"game"};
    RegisterClassW(&type);
    const DWORD style = WS_CAPTION | WS_SYSMENU | WS_MINIMIZEBOX;
    RECT frame = inside;
    AdjustWindowRect(&frame, style, FALSE);
    window = CreateWindowW(L"game", L"", style, CW_USEDEFAULT, 0, frame.right - frame.left, frame.bottom - frame.top,
                           NULL, NULL, NULL, NULL);
    ShowWindow(window, SW_SHOW);
    return window != NULL;
}

void window_set_title(const char* utf8) {
    wchar_t wide[LONGEST_TEXT];
    SetWindowTextW(window, widen(utf8, wide));
}

void window_fill(int x, int y, int width, int height, uint32_t colour) {
    const RECT box = {scaled(x), scaled(y), scaled(x + width), scaled(y + height)};
    SetDCBrushColor(picture, RGB(colour >> 16U, colour >> 8U, colour));
    FillRect(picture, &box, GetStockObject(DC_BRUSH));
}

void window_show(void) {
    HDC target = GetDC(window);
    BitBlt(target, 0, 0, inside.right, inside.bottom, picture, 0, 0, SRCCOPY);
    ReleaseDC(window, target);
}

Event window_wait(int milliseconds) {
    const DWORD woken_by =
        MsgWaitForMultipleObjectsEx(2, posted, (DWORD)milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    if (woken_by == WAIT_TIMEOUT)
        return EVENT_TIME_UP;
    if (woken_by < WAIT_OBJECT_0 + 2)
        return woken_by == WAIT_OBJECT_0 ? EVENT_QUIT : EVENT_PING;
    heard = EVENT_NONE;
    MSG message;
    if (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
    return heard;
}

int64_t clock_ms(void) {
    return (int64_t)GetTickCount64();
}

FILE* file_open(const char* path, bool appending) {
    wchar_t wide[LONGEST_TEXT];
    return _wfopen(widen(path, wide), appending ? L"a" : L"r");
}

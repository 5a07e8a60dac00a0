#include "kit/ui/keys.hpp"

#include "kit/ui/toolkit.hpp"

#include <string_view>

namespace kit {
namespace {

int without_keypad(int key) {
    if (key >= WXK_NUMPAD0 && key <= WXK_NUMPAD9)
        return '0' + key - WXK_NUMPAD0;
    switch (key) {
    case WXK_NUMPAD_ENTER:
        return WXK_RETURN;
    case WXK_NUMPAD_DELETE:
        return WXK_DELETE;
    case WXK_NUMPAD_LEFT:
        return WXK_LEFT;
    case WXK_NUMPAD_RIGHT:
        return WXK_RIGHT;
    case WXK_NUMPAD_UP:
        return WXK_UP;
    case WXK_NUMPAD_DOWN:
        return WXK_DOWN;
    default:
        return key;
    }
}

} // namespace

int key_of(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const bool latin = (key >= 'A' && key <= 'Z') || (key >= '0' && key <= '9');
    const bool control = key > WXK_NONE && (key <= WXK_SPACE || key >= WXK_START);
    return latin || control ? without_keypad(key) : key_at(event);
}

int key_at(const wxKeyEvent& event) {
    constexpr std::string_view by_scan_code = "..1234567890....QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    const unsigned code = toolkit::scan_code(event);
    if (code < by_scan_code.size() && by_scan_code[code] != '.')
        return by_scan_code[code];
    return without_keypad(event.GetKeyCode());
}

bool is_repeat(const wxKeyEvent& event) {
    return !is_from_pad(event) && toolkit::is_repeat(event);
}

} // namespace kit

// Prints what a screen reader could read in every window on view, a line each: the window's title, a tab, the text.
#include <windows.h>

#include <oleacc.h>

#include <array>
#include <iostream>
#include <string>

namespace {

std::wstring title;

void print(std::wstring text) {
    if (text.empty())
        return;
    for (wchar_t& letter : text)
        letter = letter == L'\n' || letter == L'\r' ? L' ' : letter;
    const std::wstring line = title + L'\t' + text + L'\n';
    std::string bytes(line.size() * 3, '\0');
    bytes.resize(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, line.data(), static_cast<int>(line.size()),
                                                     bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr)));
    std::cout << bytes;
}

std::wstring text_of(HWND window) {
    std::wstring text(65'536, L'\0');
    DWORD_PTR length = 0;
    SendMessageTimeoutW(window, WM_GETTEXT, text.size(), reinterpret_cast<LPARAM>(text.data()), SMTO_ABORTIFHUNG, 2000,
                        &length);
    return text.erase(length);
}

/// In a label, an ampersand is dropped and marks what follows it.
std::wstring as_drawn(std::wstring label) {
    for (std::size_t at = label.find(L'&'); at != std::wstring::npos; at = label.find(L'&', at + 1))
        label.erase(at, 1);
    return label;
}

/// The rows of a list that the toolkit draws itself.
void print_rows(HWND window) {
    IAccessible* list = nullptr;
    if (FAILED(AccessibleObjectFromWindow(window, static_cast<DWORD>(OBJID_CLIENT), IID_IAccessible,
                                          reinterpret_cast<void**>(&list))))
        return;
    long count = 0;
    list->get_accChildCount(&count);
    for (long row = 1; row <= std::min(count, 200L); ++row) {
        VARIANT child{};
        child.vt = VT_I4;
        child.lVal = row;
        for (const auto getter : {&IAccessible::get_accName, &IAccessible::get_accDescription}) {
            BSTR text = nullptr;
            if ((list->*getter)(child, &text) == S_OK && text != nullptr)
                print(text);
            SysFreeString(text);
        }
    }
    list->Release();
}

BOOL CALLBACK print_control(HWND window, LPARAM /*unused*/) {
    if (IsWindowVisible(window) == FALSE)
        return TRUE;
    std::array<wchar_t, 64> type{};
    GetClassNameW(window, type.data(), static_cast<int>(type.size()));
    if (std::wstring_view(type.data()).starts_with(L"wxDataView"))
        print_rows(GetParent(window));
    else if (std::wstring_view(type.data()) == L"Static")
        print(as_drawn(text_of(window)));
    else
        print(text_of(window));
    return TRUE;
}

BOOL CALLBACK print_window(HWND window, LPARAM /*unused*/) {
    if (IsWindowVisible(window) != FALSE) {
        title = text_of(window);
        EnumChildWindows(window, print_control, 0);
    }
    return TRUE;
}

} // namespace

int main() {
    CoInitialize(nullptr);
    EnumWindows(print_window, 0);
}

#include "kit/base/named_thread.hpp"

#include "kit/base/text.hpp"

#include <windows.h>

namespace kit {
namespace {

/// Looked up by name, because Windows 10 had no thread names before version 1607.
template <class Argument>
bool call_for_this_thread(const char* function, Argument argument) {
    const auto address = reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), function));
    return address != nullptr &&
           SUCCEEDED(reinterpret_cast<HRESULT(WINAPI*)(HANDLE, Argument)>(address)(GetCurrentThread(), argument));
}

} // namespace

void name_this_thread(const std::string& name) {
    call_for_this_thread("SetThreadDescription", to_path(name).c_str());
}

std::string name_of_this_thread() {
    wchar_t* name = nullptr;
    if (!call_for_this_thread("GetThreadDescription", &name))
        return {};
    std::string text = to_utf8(name);
    LocalFree(name);
    return text;
}

} // namespace kit

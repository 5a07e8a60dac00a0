#include "system/output.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <csignal>
#include <cstdint>
#include <cstdio>

namespace host::system {

bool send_output_to(const std::filesystem::path& file) {
    HANDLE opened = CreateFileW(file.c_str(), FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (opened == INVALID_HANDLE_VALUE)
        return false;
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // The handles are for a game with a C runtime of its own, the descriptors for one that shares ours.
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(opened), _O_WRONLY | _O_BINARY);
    return _dup2(descriptor, 1) == 0 && _dup2(descriptor, 2) == 0 && SetStdHandle(STD_OUTPUT_HANDLE, opened) != FALSE &&
           SetStdHandle(STD_ERROR_HANDLE, opened) != FALSE;
}

void end_plainly_on_crash() {
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* crash) -> LONG {
        TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
        return EXCEPTION_EXECUTE_HANDLER;
    });
    // By itself abort() exits with status 3, which would pass for an ordinary exit.
    constexpr DWORD fatal_exit = 0x40000015;
    std::signal(SIGABRT, [](int) { TerminateProcess(GetCurrentProcess(), fatal_exit); });
}

} // namespace host::system

#include "system/output.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <csignal>
#include <cstdint>

namespace host::system::output_pipe {
namespace {

HANDLE reading = nullptr;
HANDLE writing = nullptr;
void (*crash_handler)() = nullptr;

void end_with(DWORD status) {
    crash_handler();
    TerminateProcess(GetCurrentProcess(), status);
}

} // namespace

bool open() {
    if (CreatePipe(&reading, &writing, nullptr, 1U << 16U) == FALSE)
        return false;
    // The handles are for a game with a C runtime of its own, the descriptors for one that shares ours.
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(writing), _O_WRONLY | _O_BINARY);
    return _dup2(descriptor, 1) == 0 && _dup2(descriptor, 2) == 0 &&
           SetStdHandle(STD_OUTPUT_HANDLE, writing) != FALSE && SetStdHandle(STD_ERROR_HANDLE, writing) != FALSE;
}

std::size_t read(std::span<char> buffer) {
    DWORD count = 0;
    // A write of no bytes arrives as a read of none.
    while (ReadFile(reading, buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr) != FALSE &&
           count == 0) {
    }
    return count;
}

void write(char byte) {
    DWORD count = 0;
    WriteFile(writing, &byte, 1, &count, nullptr);
}

void before_crash(void (*handler)()) {
    crash_handler = handler;
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* crash) -> LONG {
        end_with(crash->ExceptionRecord->ExceptionCode);
        return EXCEPTION_EXECUTE_HANDLER;
    });
    // By itself abort() exits with status 3, which would pass for an ordinary exit.
    constexpr DWORD fatal_exit = 0x40000015;
    std::signal(SIGABRT, [](int) { end_with(fatal_exit); });
}

} // namespace host::system::output_pipe

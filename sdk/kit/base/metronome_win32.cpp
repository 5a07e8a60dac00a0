#include "kit/base/metronome.hpp"

#include <windows.h>

#include <thread>

namespace kit {

void sleep_precisely(std::chrono::nanoseconds time) {
    constexpr DWORD high_resolution = 0x2; // Missing from MinGW's headers, and from Windows 10 before version 1803.
    HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS);
    if (timer == nullptr)
        return std::this_thread::sleep_for(time);

    LARGE_INTEGER due;
    due.QuadPart = -(time.count() + 99) / 100; // In units of 100 ns; negative counts from now.
    if (SetWaitableTimer(timer, &due, 0, nullptr, nullptr, FALSE) != FALSE)
        WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}

} // namespace kit

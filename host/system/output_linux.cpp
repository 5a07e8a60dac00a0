#include "system/output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace host::system::output_pipe {
namespace {

std::array<int, 2> ends{};
void (*crash_handler)() = nullptr;

} // namespace

bool open() {
    return pipe2(ends.data(), O_CLOEXEC) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0 && dup2(ends[1], STDERR_FILENO) >= 0;
}

std::size_t read(std::span<char> buffer) {
    const ssize_t count = TEMP_FAILURE_RETRY(::read(ends[0], buffer.data(), buffer.size()));
    return count > 0 ? static_cast<std::size_t>(count) : 0;
}

void write(char byte) {
    [[maybe_unused]] const ssize_t count = ::write(ends[1], &byte, 1);
}

void before_crash(void (*handler)()) {
    crash_handler = handler;
    struct sigaction action {};
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    action.sa_handler = [](int signal) {
        crash_handler();
        raise(signal);
    };
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

} // namespace host::system::output_pipe

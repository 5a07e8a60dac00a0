#include "system/child.hpp"

#include "system/handles_win32.hpp"

#include <array>
#include <sstream>

namespace host::system {
namespace {

constexpr DWORD killed_status = DBG_TERMINATE_PROCESS;

/// As CommandLineToArgvW reads it back: backslashes count double before a quote.
std::wstring quoted(const std::wstring& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        if (letter == L'"')
            text.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, L'\\') + L'"';
}

Ending ending_of(DWORD status) {
    constexpr DWORD fatal_exit = 0x40000015;
    constexpr DWORD fail_fast = 0xC0000409; // How the Universal C Runtime aborts.
    if (status == fatal_exit || status == fail_fast)
        return {Ending::Kind::aborted, 0, {}};
    if (status == killed_status)
        return {Ending::Kind::killed, 0, {}};
    const bool is_exception = status >= 0x80000000U && status < 0xFFFF0000U;
    if (!is_exception)
        return {Ending::Kind::exited, static_cast<int>(status), {}};
    std::ostringstream cause;
    cause << (status == EXCEPTION_ACCESS_VIOLATION ? "access violation" : "exception") << " 0x" << std::hex << status;
    return {Ending::Kind::crashed, 0, cause.str()};
}

} // namespace

Handle start_process(const std::filesystem::path& program, const std::vector<std::string>& arguments, DWORD flags) {
    std::wstring line = quoted(program.native());
    for (const std::string& argument : arguments)
        line += L' ' + quoted(kit::to_path(argument).native());
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    if (HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE); output != nullptr) {
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdOutput = output;
        startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    }
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &startup,
                       &started) == FALSE)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), kit::to_utf8(program));
    CloseHandle(started.hThread);
    AllowSetForegroundWindow(started.dwProcessId);
    return Handle(started.hProcess);
}

Handle quit_event_of(DWORD process_id) {
    return Handle(CreateEventW(nullptr, FALSE, FALSE, (L"dropcade-quit-" + std::to_wstring(process_id)).c_str()));
}

struct Child::Handles {
    Handle process;
    Handle quit;
    Handle pipe;
};

Child::Child(const std::filesystem::path& program,
             const std::function<std::vector<std::string>(std::uintptr_t)>& arguments)
    : handles_(std::make_unique<Handles>()) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, 1U << 16U) == FALSE)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), kit::to_utf8(program));
    handles_->pipe.reset(reading);
    const Handle childs_end(writing);
    SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    const bool has_console = GetConsoleCP() != 0;
    handles_->process = start_process(program, arguments(reinterpret_cast<std::uintptr_t>(writing)),
                                      has_console ? 0 : CREATE_NO_WINDOW);
    handles_->quit = quit_event_of(GetProcessId(handles_->process.get()));
}

Child::~Child() = default;

void Child::listen(const std::function<void(std::string_view)>& on_bytes) {
    std::array<char, 4096> buffer{};
    DWORD count = 0;
    while (ReadFile(handles_->pipe.get(), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr) != FALSE)
        on_bytes({buffer.data(), count});
}

Ending Child::wait() {
    WaitForSingleObject(handles_->process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(handles_->process.get(), &status);
    return ending_of(status);
}

void Child::ask_to_quit() {
    SetEvent(handles_->quit.get());
}

void Child::kill() {
    TerminateProcess(handles_->process.get(), killed_status);
}

ParentPipe::ParentPipe(std::uintptr_t number) : number_(number) {
    SetHandleInformation(reinterpret_cast<HANDLE>(number_), HANDLE_FLAG_INHERIT, 0);
}

void ParentPipe::write(std::string_view bytes) const {
    DWORD written = 0;
    WriteFile(reinterpret_cast<HANDLE>(number_), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
}

} // namespace host::system

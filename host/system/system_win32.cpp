#include "system/system.hpp"

#include "system/handles_win32.hpp"

#include <shellapi.h>
#include <shlobj.h>

#include <array>
#include <thread>

namespace host::system {
namespace {

fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    const HRESULT status = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(found, CoTaskMemFree);
    if (FAILED(status))
        throw std::system_error(status, std::system_category(), "the user's profile");
    return fs::path(found) / "Dropcade";
}

std::function<void()> quit_handler;

} // namespace

const char* const library_suffix = ".dll";

std::vector<std::string> arguments(int /*count*/, char** /*values*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                LocalFree);
    std::vector<std::string> all;
    for (int index = 1; index < count; ++index)
        all.push_back(kit::to_utf8(words.get()[index]));
    return all;
}

fs::path program(const std::string& name) {
    std::wstring own(UNICODE_STRING_MAX_CHARS, L'\0');
    own.resize(GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
    return fs::path(own).parent_path() / (name + ".exe");
}

fs::path user_data_folder() {
    return known_folder(FOLDERID_RoamingAppData);
}

fs::path user_cache_folder() {
    return known_folder(FOLDERID_LocalAppData);
}

std::string language() {
    std::array<char, 9> code{};
    const int length = GetLocaleInfoA(MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT), LOCALE_SISO639LANGNAME,
                                      code.data(), static_cast<int>(code.size()));
    return length > 0 ? code.data() : "en";
}

bool has_display() {
    return true;
}

bool use_placeable_windows() {
    return true;
}

void prepare_console_program() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    // Naming a folder takes the working directory out of the search for DLLs.
    SetDllDirectoryW(program("dropcade").parent_path().c_str());
    // The console outlives this program, so its code page is put back.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
}

void forget_library_path() {
    SetEnvironmentVariableW(L"PATH", nullptr);
}

std::uint32_t process_id() {
    return GetCurrentProcessId();
}

bool process_exists(std::uint32_t id) {
    const Handle process(OpenProcess(SYNCHRONIZE, FALSE, id));
    return process ? WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT : GetLastError() == ERROR_ACCESS_DENIED;
}

void end_now(int status) {
    // _Exit() would still call each DLL, with the other threads ended wherever they stood.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::abort();
}

void on_quit_request(std::function<void()> handler) {
    quit_handler = std::move(handler);
    SetConsoleCtrlHandler(
        [](DWORD event) {
            quit_handler();
            // Except after Ctrl+C, Windows ends the process as soon as this returns.
            if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
                Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
    std::thread([asked = quit_event_of(GetCurrentProcessId())] {
        while (WaitForSingleObject(asked.get(), INFINITE) == WAIT_OBJECT_0)
            quit_handler();
    }).detach();
}

int hand_over(const fs::path& program, const std::vector<std::string>& arguments) {
    const Handle process = start_process(program, arguments, 0);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

} // namespace host::system

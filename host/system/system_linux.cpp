#include "system/system.hpp"

#include "system/posix_linux.hpp"

#include <pwd.h>
#include <semaphore.h>

#include <csignal>
#include <cstdlib>
#include <thread>

namespace host::system {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

fs::path xdg_folder(const char* variable, const char* below_home) {
    // The XDG specification has relative paths ignored.
    if (const fs::path given = environment(variable); given.is_absolute())
        return given / "dropcade";
    fs::path home = environment("HOME");
    if (const passwd* user = home.is_absolute() ? nullptr : getpwuid(getuid()))
        home = user->pw_dir;
    return "/" / home / below_home / "dropcade";
}

sem_t quit_requests;

} // namespace

const char* const library_suffix = ".so";

std::vector<std::string> arguments(int count, char** values) {
    return {values + std::min(count, 1), values + count};
}

fs::path program(const std::string& name) {
    return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

fs::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

std::string language() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string locale = environment(variable); !locale.empty()) {
            const std::string code = locale.substr(0, locale.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
            return code.empty() ? "en" : code;
        }
    }
    return "en";
}

bool has_display() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

bool use_placeable_windows() {
    if (environment("DISPLAY").empty())
        return !has_display();
    unsetenv("WAYLAND_DISPLAY");
    setenv("GDK_BACKEND", "x11", 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("QT_QPA_PLATFORM", "xcb", 1);
    return true;
}

void prepare_console_program() {}

void forget_library_path() {}

std::uint32_t process_id() {
    return static_cast<std::uint32_t>(getpid());
}

bool process_exists(std::uint32_t id) {
    return kill(static_cast<pid_t>(id), 0) == 0 || errno == EPERM;
}

void end_now(int status) {
    std::_Exit(status);
}

void on_quit_request(std::function<void()> handler) {
    sem_init(&quit_requests, 0, 0);
    std::thread([handler = std::move(handler)] {
        while (true) {
            if (sem_wait(&quit_requests) == 0)
                handler();
        }
    }).detach();
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { sem_post(&quit_requests); });
}

int hand_over(const fs::path& program, const std::vector<std::string>& arguments) {
    execv(program.c_str(), ArgumentVector(program, arguments).data());
    throw std::system_error(errno, std::generic_category(), program.string());
}

} // namespace host::system

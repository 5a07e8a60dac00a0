#include "kit/ui/game.hpp"

#include "kit/ui/translation.hpp"

#include <wx/app.h>

#include <mutex>

namespace kit {
namespace {

const char* game_name = nullptr;
std::unique_ptr<Game> (*make_game)() = nullptr;
RunCommand game_command = nullptr;
const dropcade_host* current_host = nullptr;
std::atomic<bool> quit_requested = false;

/// Lets the host's threads reach the UI thread, which they may try before it has a loop and after.
class Mailbox {
public:
    Mailbox() {
        const std::scoped_lock lock(mutex);
        open = true;
        if (quit_requested)
            quit();
    }
    ~Mailbox() {
        const std::scoped_lock lock(mutex);
        open = false;
    }
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;

    static void DROPCADE_CALL request_quit() {
        const std::scoped_lock lock(mutex);
        quit_requested = true;
        if (open)
            quit();
    }

    static void DROPCADE_CALL ping() {
        const std::scoped_lock lock(mutex);
        if (open)
            wxTheApp->CallAfter([] { host().alive(&host()); });
    }

private:
    static inline std::mutex mutex;
    static inline bool open = false;
};

int32_t fail_with(const std::string& reason) {
    host().log(&host(), DROPCADE_LOG_ERROR, reason.c_str());
    return 1;
}

std::vector<std::string> host_arguments() {
    std::vector<std::string> arguments;
    for (const char* const* argument = host().arguments; *argument != nullptr; ++argument)
        arguments.emplace_back(*argument);
    return arguments;
}

int32_t DROPCADE_CALL run_game(const dropcade_host* given) try {
    current_host = given;
    set_language(given->language);
    if (game_command != nullptr && *given->arguments != nullptr) {
        game_command({host_arguments(), data_folder(), language(), quit_requested});
        return 0;
    }
    App app(std::string("dropcade-") + game_name);
    if (!app.started())
        return fail_with(to_utf8(tr("There is no display to open a window on. Start the game from a desktop.")));

    const std::unique_ptr<Game> game = make_game();
    const Mailbox mailbox;
    wxTheApp->CallAfter([] { host().ready(&host()); });
    app.run();
    return 0;
} catch (const std::exception& error) {
    return fail_with(error.what());
}

} // namespace

const dropcade_host& host() {
    return *current_host;
}

std::filesystem::path data_folder() {
    return to_path(host().data_folder);
}

void report_result(const wxString& line) {
    host().report_result(&host(), line.utf8_str());
}

const dropcade_plugin* detail::plugin_for(const char* name, std::unique_ptr<Game> (*make)(), RunCommand command) {
    game_name = name;
    make_game = make;
    game_command = command;
    static const dropcade_plugin plugin{sizeof plugin, run_game, Mailbox::request_quit, Mailbox::ping, nullptr};
    return &plugin;
}

} // namespace kit

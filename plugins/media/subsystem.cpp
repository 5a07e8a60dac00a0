#include "subsystem.hpp"

#include <mutex>

namespace media {
namespace {

/// SDL counts the users of its parts without a lock.
std::mutex& subsystem_mutex() {
    static auto& mutex = *new std::mutex;
    return mutex;
}

} // namespace

Subsystem::Subsystem(Uint32 part) : part_(part) {
    const std::scoped_lock lock(subsystem_mutex());
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_APP_NAME, "Dropcade");
    // The signals are the host's and the windows are the game's.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (SDL_InitSubSystem(part) != 0)
        throw SdlError();
}

Subsystem::~Subsystem() {
    const std::scoped_lock lock(subsystem_mutex());
    SDL_QuitSubSystem(part_);
}

} // namespace media

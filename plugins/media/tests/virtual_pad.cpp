// Works SDL's virtual controller for tests/harness/media.py, which puts one order at a time in the file that
// DROPCADE_TEST_PAD names: "plug", "unplug", "button NUMBER VALUE" or "axis NUMBER VALUE". The file goes once obeyed.
#include <SDL.h>

#include <filesystem>
#include <fstream>
#include <thread>

namespace {

void wait_until(auto holds) {
    while (!holds())
        SDL_Delay(4);
}

void obey(std::ifstream order) {
    static SDL_Joystick* pad = nullptr;
    static int index = 0;
    std::string verb;
    int control = 0;
    Sint16 value = 0;
    order >> verb >> control >> value;
    if (verb == "plug") {
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        wait_until([id] { return SDL_GameControllerFromInstanceID(id) != nullptr; });
        pad = SDL_JoystickFromInstanceID(id);
    } else if (verb == "unplug") {
        SDL_JoystickDetachVirtual(index);
    } else if (verb == "button") {
        SDL_JoystickSetVirtualButton(pad, control, static_cast<Uint8>(value));
        wait_until([=] { return SDL_JoystickGetButton(pad, control) == value; });
    } else {
        SDL_JoystickSetVirtualAxis(pad, control, value);
        wait_until([=] { return SDL_JoystickGetAxis(pad, control) == value; });
    }
}

[[noreturn]] void take_orders(const std::filesystem::path& file) {
    wait_until([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; });
    for (;;) {
        wait_until([&] { return std::filesystem::exists(file); });
        obey(std::ifstream(file));
        std::filesystem::remove(file);
    }
}

[[maybe_unused]] const bool started = [] {
    if (const char* file = std::getenv("DROPCADE_TEST_PAD"))
        std::thread(take_orders, std::filesystem::path(file)).detach();
    return true;
}();

} // namespace

#include "pads/pads.hpp"

#include "pads/plug_watch.hpp"

#include <thread>
#include <utility>

namespace media {
namespace {

static_assert(DROPCADE_BUTTON_RIGHT == int{SDL_CONTROLLER_BUTTON_DPAD_RIGHT} &&
              DROPCADE_AXIS_RIGHT_TRIGGER == int{SDL_CONTROLLER_AXIS_TRIGGERRIGHT});

/// A worn stick rests this far from the middle.
constexpr int dead_zone = 8192;
/// SDL can't wait for a pad's next move, and loses a press that is over between two readings.
constexpr std::chrono::milliseconds between_readings(8);
constexpr int readings_after_plugging = 400;

} // namespace

Pads::Pads(Log log) : log_(std::move(log)) {
    std::thread([this] {
        try {
            const Subsystem controllers(SDL_INIT_GAMECONTROLLER);
            read_for_ever();
        } catch (const SdlError& error) {
            log_(std::string("No gamepads: ") + error.what());
        }
        shift_.pause();
    }).detach();
}

void Pads::listen(dropcade_pad_listener listener, void* context) {
    const std::scoped_lock lock(mutex_);
    listener_ = listener;
    context_ = context;
    for (const auto& [id, pad] : pads_)
        report(DROPCADE_PAD_PLUGGED, id);
}

void Pads::read_for_ever() {
    for (int readings_left = 0;;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            take(event);
        readings_left = std::max(readings_left - 1, 0);
        shift_.pause();
        if (!pads_.empty() || readings_left > 0)
            std::this_thread::sleep_for(between_readings);
        else if (await_plugging())
            readings_left = readings_after_plugging;
        shift_.resume();
    }
}

void Pads::take(const SDL_Event& event) {
    const std::scoped_lock lock(mutex_);
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        return plug(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_.erase(event.cdevice.which) > 0) {
            report(DROPCADE_PAD_UNPLUGGED, event.cdevice.which);
            log_("A gamepad was unplugged.");
        }
        return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return report(DROPCADE_PAD_BUTTON, event.cbutton.which, event.cbutton.button, event.cbutton.state);
    case SDL_CONTROLLERAXISMOTION:
        return move_axis(event.caxis);
    default:
        return;
    }
}

void Pads::plug(int device_index) {
    Pad pad{{SDL_GameControllerOpen(device_index), SDL_GameControllerClose}};
    if (!pad.controller)
        return log_(std::string("A gamepad could not be opened: ") + SDL_GetError());
    const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad.controller.get()));
    if (pads_.emplace(id, std::move(pad)).second) {
        report(DROPCADE_PAD_PLUGGED, id);
        log_("A gamepad was plugged in.");
    }
}

void Pads::move_axis(const SDL_ControllerAxisEvent& motion) {
    const int value = std::abs(motion.value) < dead_zone ? 0 : motion.value;
    const auto pad = pads_.find(motion.which);
    if (pad != pads_.end() && std::exchange(pad->second.axes[motion.axis], value) != value)
        report(DROPCADE_PAD_AXIS, motion.which, motion.axis, value);
}

void Pads::report(int kind, int pad, int control, int value) const {
    const dropcade_pad_event event{sizeof event, kind, pad, control, value};
    if (listener_ != nullptr)
        listener_(context_, &event);
}

} // namespace media

#pragma once

#include "shift.hpp"
#include "subsystem.hpp"

#include <dropcade/gamepads.h>

#include <map>
#include <memory>
#include <mutex>

namespace media {

/// Reads the pads on a thread of its own, which sleeps while there is none. It never ends, so neither may this.
class Pads {
public:
    explicit Pads(Log log);
    ~Pads() = delete;

    void listen(dropcade_pad_listener listener, void* context);
    /// Returns once the thread has stopped reading for good.
    void rest() { shift_.end(); }

private:
    struct Pad {
        std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
        std::map<int, int> axes = {}; ///< As last reported.
    };

    [[noreturn]] void read_for_ever();
    void take(const SDL_Event& event);
    void plug(int device_index);
    void move_axis(const SDL_ControllerAxisEvent& motion);
    void report(int kind, int pad, int control = 0, int value = 0) const;

    Log log_;
    Shift shift_;
    std::mutex mutex_; ///< Guards the rest against listen().
    std::map<SDL_JoystickID, Pad> pads_;
    dropcade_pad_listener listener_ = nullptr;
    void* context_ = nullptr;
};

} // namespace media

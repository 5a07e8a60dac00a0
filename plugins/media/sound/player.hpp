#pragma once

#include "shift.hpp"
#include "sound/device.hpp"
#include "subsystem.hpp"

#include "kit/store/volume.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>

namespace media {

/// Takes a game's requests from any thread, and plays them on its own, where alone the device is touched.
/// The device is open only while there is something to hear. The thread never ends, so neither may this.
class Player {
public:
    Player(const std::filesystem::path& data_folder, Log log);
    ~Player() = delete;

    void play(Wav effect);
    void set_music(Wav music);
    /// True if sound is now on.
    bool toggle_mute();
    /// Returns once the thread has stopped for good and the device is closed.
    void rest();

private:
    using Clock = std::chrono::steady_clock;

    struct Effect {
        Wav wav;
        Clock::time_point asked;
    };
    struct Requests {
        std::vector<Effect> effects;
        Wav music;
    };

    [[noreturn]] void work();
    Requests await_requests(bool has_device);
    void serve(const Requests& requests);
    void start_driver();
    void open(Wav first, float gain);
    void give_up_for_now(const std::string& reason);
    float gain();

    std::mutex volume_mutex_;
    kit::Volume volume_;

    std::mutex requests_mutex_;
    std::condition_variable requested_;
    Requests requests_;
    bool has_news_ = false;

    Shift shift_;

    // The thread's own, until its shift ends.
    Log log_;
    std::string last_trouble_;
    std::optional<Subsystem> driver_;
    std::optional<Device> device_;
    Clock::time_point last_heard_;
    Clock::time_point next_attempt_;
};

} // namespace media

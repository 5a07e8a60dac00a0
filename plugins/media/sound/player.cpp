#include "sound/player.hpp"

#include <thread>
#include <utility>

namespace media {
namespace {

/// Longer than the silences within a game, so that no effect there waits for the device to open.
constexpr std::chrono::seconds silence_before_closing(5);
constexpr std::chrono::seconds between_attempts(3);
/// An effect that a slow device has held up for longer would only mislead.
constexpr std::chrono::seconds stale(1);
constexpr std::size_t most_effects_waiting = 16;

} // namespace

Player::Player(const std::filesystem::path& data_folder, Log log) : volume_(data_folder), log_(std::move(log)) {
    std::thread(&Player::work, this).detach();
}

void Player::play(Wav effect) {
    const std::scoped_lock lock(requests_mutex_);
    if (requests_.effects.size() < most_effects_waiting)
        requests_.effects.push_back({effect, Clock::now()});
    has_news_ = true;
    requested_.notify_one();
}

void Player::set_music(Wav music) {
    const std::scoped_lock lock(requests_mutex_);
    if (std::exchange(requests_.music, music).data() == music.data())
        return;
    has_news_ = true;
    requested_.notify_one();
}

bool Player::toggle_mute() {
    const std::scoped_lock lock(volume_mutex_, requests_mutex_);
    volume_.refresh();
    volume_.toggle();
    has_news_ = true;
    requested_.notify_one();
    return volume_.is_on();
}

void Player::rest() {
    shift_.end();
    device_.reset();
}

void Player::work() {
    start_driver(); // Ahead of the first effect, which then waits only for the device.
    for (;;) {
        const bool has_device = device_.has_value();
        shift_.pause();
        const Requests requests = await_requests(has_device);
        shift_.resume();
        serve(requests);
    }
}

/// While there is a device to close or music to get one for, this also returns once a second.
Player::Requests Player::await_requests(bool has_device) {
    std::unique_lock lock(requests_mutex_);
    const auto has_news = [this] { return std::exchange(has_news_, false); };
    if (has_device || !requests_.music.empty())
        requested_.wait_for(lock, std::chrono::seconds(1), has_news);
    else
        requested_.wait(lock, has_news);
    return {std::exchange(requests_.effects, {}), requests_.music};
}

void Player::serve(const Requests& requests) {
    if (device_ && device_->is_lost())
        give_up_for_now("the device was lost");
    const float now_gain = gain();
    const Wav first = requests.effects.empty() ? requests.music : requests.effects.front().wav;
    if (!device_ && now_gain > 0 && !first.empty() && Clock::now() >= next_attempt_)
        open(first, now_gain);
    if (!device_)
        return;

    device_->set_gain(now_gain);
    for (const Effect& effect : requests.effects) {
        if (now_gain > 0 && Clock::now() - effect.asked < stale)
            device_->play(effect.wav);
    }
    device_->set_music(now_gain > 0 ? requests.music : Wav());
    if (Device::is_playing())
        last_heard_ = Clock::now();
    else if (Clock::now() - last_heard_ > silence_before_closing)
        device_.reset();
}

void Player::start_driver() try {
    if (!driver_)
        driver_.emplace(SDL_INIT_AUDIO);
} catch (const SdlError& error) {
    give_up_for_now(error.what());
}

void Player::open(Wav first, float gain) try {
    start_driver();
    if (driver_)
        device_.emplace(first, gain);
} catch (const SdlError& error) {
    give_up_for_now(error.what());
}

/// The driver goes too, since one whose server has restarted never works again.
void Player::give_up_for_now(const std::string& reason) {
    device_.reset();
    driver_.reset();
    next_attempt_ = Clock::now() + between_attempts;
    if (std::exchange(last_trouble_, reason) != reason)
        log_("No sound: " + reason);
}

float Player::gain() {
    const std::scoped_lock lock(volume_mutex_);
    volume_.refresh();
    for (const kit::Trouble& trouble : volume_.take_troubles())
        log_("Trouble with the stored volume: " + trouble.cause);
    return volume_.gain();
}

} // namespace media

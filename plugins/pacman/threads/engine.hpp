#pragma once

#include "rules/steps.hpp"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace pacman {

/// Plays a game on one thread for each of the rules' steps. The clock's thread issues a tick, and the state then
/// passes from each thread to the next like a baton: only the holder touches it, so the rules need no lock.
///
/// It starts paused. While it is paused or the game waits, no thread wakes.
class Engine {
public:
    /// Called on the engine's threads, and must not call pause().
    struct Listener {
        std::function<void(const State&)> ticked;
        std::function<void()> overslept; ///< The machine slept, and the engine has paused.
    };

    static constexpr std::chrono::nanoseconds real_time{1'000'000'000 / ticks_a_second};

    Engine(State state, Listener listener, std::chrono::nanoseconds period = real_time);
    ~Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    void press(Direction direction);
    void hold(std::optional<Direction> direction);

    /// Waits for a tick that is under way, so that latest() is then final.
    void pause();
    void resume();

    /// As the last whole tick left it.
    State latest() const;

private:
    static constexpr std::size_t clock = 0;
    static constexpr std::size_t nobody = steps.size();

    void issue_ticks(std::chrono::nanoseconds period);
    void follow_ticks(std::size_t step);
    void run_and_pass_on(std::size_t step);

    const Listener listener_;

    // The baton.
    State state_;
    Controls controls_;

    mutable std::mutex mutex_;                                   ///< Guards the rest.
    std::array<std::condition_variable, steps.size()> wake_ups_; ///< The clock's also tells that a tick is over.
    std::size_t holder_ = nobody;
    State latest_;
    Controls next_controls_;
    bool paused_ = true;
    bool quitting_ = false;

    std::vector<std::jthread> threads_;
};

} // namespace pacman

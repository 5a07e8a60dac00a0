#include "threads/engine.hpp"

#include "kit/base/metronome.hpp"
#include "kit/base/named_thread.hpp"

#include <utility>

namespace pacman {

Engine::Engine(State state, Listener listener, std::chrono::nanoseconds period)
    : listener_(std::move(listener)), state_(state), latest_(std::move(state)) {
    for (std::size_t step = 0; step < steps.size(); ++step) {
        threads_.push_back(kit::named_thread(std::string("pac-") + steps[step].name, [this, step, period] {
            if (step == clock)
                issue_ticks(period);
            else
                follow_ticks(step);
        }));
    }
}

Engine::~Engine() {
    {
        const std::scoped_lock lock(mutex_);
        quitting_ = true;
    }
    for (std::condition_variable& wake_up : wake_ups_)
        wake_up.notify_all();
    threads_.clear();
}

void Engine::press(Direction direction) {
    const std::scoped_lock lock(mutex_);
    next_controls_.pressed = direction;
    wake_ups_[clock].notify_all();
}

void Engine::hold(std::optional<Direction> direction) {
    const std::scoped_lock lock(mutex_);
    next_controls_.held = direction;
}

void Engine::pause() {
    std::unique_lock lock(mutex_);
    paused_ = true;
    wake_ups_[clock].wait(lock, [this] { return holder_ == nobody; });
}

void Engine::resume() {
    const std::scoped_lock lock(mutex_);
    paused_ = false;
    wake_ups_[clock].notify_all();
}

State Engine::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

void Engine::issue_ticks(std::chrono::nanoseconds period) {
    const auto is_due = [this] { return !paused_ && needs_tick(latest_, next_controls_); };
    kit::Metronome metronome(period);
    for (auto beat = kit::Metronome::Beat::steady;; beat = metronome.wait()) {
        std::unique_lock lock(mutex_);
        wake_ups_[clock].wait(lock, [this] { return quitting_ || holder_ == nobody; });
        if (beat == kit::Metronome::Beat::overslept && is_due()) {
            paused_ = true;
            lock.unlock();
            listener_.overslept();
            lock.lock();
        }
        if (!is_due()) {
            wake_ups_[clock].wait(lock, [&] { return quitting_ || is_due(); });
            metronome.restart();
        }
        if (quitting_)
            return;
        holder_ = clock;
        controls_ = next_controls_;
        next_controls_.pressed.reset();
        lock.unlock();
        run_and_pass_on(clock);
    }
}

void Engine::follow_ticks(std::size_t step) {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_ups_[step].wait(lock, [&] { return quitting_ || holder_ == step; });
        if (quitting_)
            return;
        lock.unlock();
        run_and_pass_on(step);
    }
}

void Engine::run_and_pass_on(std::size_t step) {
    steps[step].run(state_, controls_);
    const std::size_t next = step + 1;
    std::unique_lock lock(mutex_);
    if (next == nobody) {
        latest_ = state_;
        lock.unlock();
        listener_.ticked(state_);
        lock.lock();
    }
    holder_ = next;
    lock.unlock();
    wake_ups_[next == nobody ? clock : next].notify_all();
}

} // namespace pacman

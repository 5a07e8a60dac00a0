#pragma once

#include <atomic>
#include <stdexcept>

namespace millionaire::importer {

struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("The import was cancelled, and nothing was added.") {}
};

/// Shared between long work and whoever waits for it on another thread.
class Progress {
public:
    enum class Step { reading, understanding, saving };

    /// For the work to call as often as it likes. Throws Cancelled.
    void report(Step step, std::size_t done, std::size_t total) {
        if (cancelled_->load(std::memory_order_relaxed))
            throw Cancelled();
        step_.store(step, std::memory_order_relaxed);
        share_.store(total == 0 ? 0 : static_cast<float>(done) / static_cast<float>(total), std::memory_order_relaxed);
    }

    explicit Progress(const std::atomic<bool>& cancelled = never) : cancelled_(&cancelled) {}

    Step step() const { return step_; }
    /// Of the step, from 0 to 1.
    float share() const { return share_; }

private:
    static inline const std::atomic<bool> never = false;

    const std::atomic<bool>* cancelled_;
    std::atomic<Step> step_ = Step::reading;
    std::atomic<float> share_ = 0;
};

} // namespace millionaire::importer

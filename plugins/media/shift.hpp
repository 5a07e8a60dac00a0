#pragma once

#include <condition_variable>
#include <mutex>

namespace media {

/// Brings a thread that never ends to rest between two pieces of work. The thread starts at work.
class Shift {
public:
    /// For the thread, around each wait.
    void pause() {
        const std::scoped_lock lock(mutex_);
        at_work_ = false;
        changed_.notify_all();
    }

    /// Never returns once the shift has ended.
    void resume() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !ended_; });
        at_work_ = true;
    }

    /// For any other thread. Returns when the thread has paused, which is then for good.
    void end() {
        std::unique_lock lock(mutex_);
        ended_ = true;
        changed_.wait(lock, [this] { return !at_work_; });
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    bool at_work_ = true;
    bool ended_ = false;
};

} // namespace media

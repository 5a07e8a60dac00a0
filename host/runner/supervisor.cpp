#include "runner/supervisor.hpp"

#include "runner/private_copy.hpp"
#include "system/system.hpp"

#include <thread>

namespace host {
namespace {

/// A crash loses at most this many pings' worth of play time.
constexpr int pings_between_saves = 6;

} // namespace

Supervisor::Supervisor(const Folders& folders, std::string id, Report report)
    : id_(std::move(id)), report_(std::move(report)), records_(folders) {
    std::thread([this] { watch(); }).detach();
}

void Supervisor::loaded(const dropcade_plugin& game) {
    std::unique_lock lock(mutex_);
    game_ = game;
    const bool asked_to_quit = quit_by_.has_value();
    lock.unlock();
    if (asked_to_quit)
        game.request_quit();
}

void Supervisor::ready() {
    const std::scoped_lock lock(mutex_, records_mutex_);
    if (std::exchange(was_ready_, true))
        return;
    counted_until_ = Clock::now();
    // Not at once, to leave the processor and the disk to the first paint.
    next_ping_ = Clock::now() + std::chrono::milliseconds(500);
    report_({Status::Kind::ready});
    if (game_.ping != nullptr)
        report_({Status::Kind::alive});
    changed_.notify_one();
}

void Supervisor::alive() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(awaits_answer_, false))
        report_({Status::Kind::alive});
}

void Supervisor::save_result(const std::string& line) {
    const std::scoped_lock lock(records_mutex_);
    records_.set_result(id_, line);
    report_troubles();
}

void Supervisor::returned() {
    {
        const std::scoped_lock lock(mutex_);
        was_ready_ = true;
        awaits_answer_ = false;
        next_ping_.reset();
    }
    save_time();
}

void Supervisor::quit() {
    std::unique_lock lock(mutex_);
    // Some senders, such as timeout(1), signal twice in an instant.
    const bool asked_before = quit_by_ && Clock::now() > *quit_by_ - time_to_quit + std::chrono::milliseconds(200);
    quit_by_ = Clock::now() + (asked_before ? Clock::duration() : time_to_quit);
    report_({Status::Kind::quitting});
    changed_.notify_one();
    const auto request_quit = game_.request_quit;
    lock.unlock();
    if (request_quit != nullptr)
        request_quit();
}

void Supervisor::watch() {
    std::unique_lock lock(mutex_);
    for (int pings = 0; !quit_by_ || Clock::now() < *quit_by_;) {
        if (quit_by_ || !next_ping_ || Clock::now() < *next_ping_) {
            changed_.wait_until(lock, quit_by_.value_or(next_ping_.value_or(Clock::now() + std::chrono::hours(1))));
            continue;
        }
        next_ping_ = Clock::now() + ping_interval;
        const auto ping = game_.ping;
        awaits_answer_ = ping != nullptr;
        lock.unlock();
        if (pings++ % pings_between_saves == 0)
            save_time();
        if (ping != nullptr)
            ping();
        lock.lock();
    }
    lock.unlock();
    save_time();
    report_({Status::Kind::failed, message("It did not quit when asked, so it was ended.")});
    remove_private_copies();
    system::end_now(1);
}

void Supervisor::save_time() {
    const std::scoped_lock lock(records_mutex_);
    if (!counted_until_)
        return;
    const auto played = std::chrono::floor<std::chrono::milliseconds>(Clock::now() - *counted_until_);
    if (records_.add_time(id_, played))
        *counted_until_ += played;
    report_troubles();
}

void Supervisor::report_troubles() {
    for (const kit::Trouble& trouble : records_.take_troubles()) {
        const std::string file = kit::to_utf8(trouble.file);
        if (trouble.kind == kit::Trouble::Kind::damaged)
            report_(
                {Status::Kind::not_saved, message("The record of played games was damaged, and is kept as {0}", file)});
        else if (trouble.kind == kit::Trouble::Kind::too_new)
            report_({Status::Kind::not_saved,
                     message("Play time and results aren't saved: a newer Dropcade wrote {0}", file)});
        else
            report_({Status::Kind::not_saved,
                     message("Play time and results could not be saved ({0}) in {1}", trouble.cause, file)});
    }
}

} // namespace host

#include "check/referee.hpp"

#include "runner/status.hpp"
#include "system/system.hpp"

#include <future>
#include <map>

namespace host {
namespace {

struct Expectation {
    const char* when;
    const char* overdue;
    std::chrono::seconds time;
};

const std::map<Step, Expectation> expectations{
    {Step::reading, {"while its file was read", "Its file could not be read", time_to_start}},
    {Step::finding_libraries, {"while it was loaded", "It did not load", time_to_start}},
    {Step::loading, {"while it was loaded", "It did not load", time_to_start}},
    {Step::providing, {"in provide", "provide did not return", time_to_start}},
    {Step::starting, {"before it was ready", "It did not call ready", time_to_start}},
    {Step::starting_to_quit, {"in run", "run did not return", time_to_start}},
    {Step::playing, {"just after it was ready", "It stood still", time_to_start}},
    {Step::answering, {"when it was pinged", "It did not call alive", ping_interval}},
    {Step::asking_to_quit, {"when it was asked to quit", "request_quit did not return", time_to_quit}},
    {Step::quitting, {"when it was asked to quit", "run did not return", time_to_quit}},
    {Step::after_run, {"in a call after run had returned", "A call after run did not return", time_to_quit}},
    {Step::exiting, {"while its process exited", "Its process did not exit", time_to_quit}},
    {Step::failed, {"", "", time_to_quit}},
};

} // namespace

std::optional<std::string> Referee::judge(const std::string& check_id, const Folders& folders) {
    step_ = Step::reading;
    ended_ = false;
    system::Child child(system::program("dropcade"), [&](std::uintptr_t pipe) {
        return folders.with_options(
            {"check", kit::to_utf8(file_), "--trial", check_id, "--status-pipe", std::to_string(pipe)});
    });
    std::future<system::Ending> listener = std::async(std::launch::async, [&] {
        LineSplitter lines;
        child.listen([&](std::string_view bytes) {
            for (const std::string& line : lines.feed(bytes))
                hear(line);
        });
        system::Ending ending = child.wait();
        const std::scoped_lock lock(mutex_);
        ended_ = true;
        news_.notify_all();
        return ending;
    });
    const bool in_time = await_end();
    child.kill(); // With whatever it started.
    const system::Ending ending = listener.get();

    const Expectation& expected = expectations.at(step_);
    if (step_ == Step::failed)
        return reason_;
    if ((step_ == Step::exiting && ending.is_clean()) || step_ == Step::finding_libraries)
        return std::nullopt;
    if (!in_time)
        return expected.overdue + (" within " + std::to_string(expected.time.count() * patience_)) + " s.";
    return "It " + ending.in_words() + ' ' + expected.when + '.';
}

void Referee::interrupt() {
    const std::scoped_lock lock(mutex_);
    interrupted_ = true;
    news_.notify_all();
}

bool Referee::interrupted() {
    const std::scoped_lock lock(mutex_);
    return interrupted_;
}

void Referee::hear(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    const auto step = static_cast<Step>(line.front());
    if (!expectations.contains(step) || step_ == Step::failed)
        return;
    step_ = step;
    reason_ = line.substr(1);
    news_.notify_all();
}

bool Referee::await_end() {
    std::unique_lock lock(mutex_);
    while (!ended_ && !interrupted_) {
        const Step step = step_;
        if (!news_.wait_for(lock, expectations.at(step).time * patience_,
                            [&] { return ended_ || interrupted_ || step_ != step; }))
            break;
    }
    return ended_;
}

} // namespace host

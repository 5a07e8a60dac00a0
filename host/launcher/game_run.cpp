#include "launcher/game_run.hpp"

#include "system/system.hpp"

#include <mutex>
#include <thread>

namespace host {
namespace {

constexpr std::chrono::seconds time_to_answer = 2 * ping_interval + std::chrono::seconds(1);
constexpr std::chrono::seconds time_to_end = time_to_quit + std::chrono::seconds(1);
constexpr std::chrono::seconds extra_time(30);

} // namespace

/// What the listening thread keeps when the GameRun has gone.
struct GameRun::Shared {
    Shared(GameRun* owner, const Folders& folders, const fs::path& game)
        : child(system::program("dropcade"),
                [&](std::uintptr_t pipe) {
                    return folders.with_options({"play", kit::to_utf8(game), "--status-pipe", std::to_string(pipe)});
                }),
          run(owner) {}

    void post(const std::function<void(GameRun&)>& call) {
        const std::scoped_lock lock(mutex);
        if (run != nullptr)
            run->CallAfter([call, target = run] { call(*target); });
    }

    void listen() {
        StatusDecoder decoder;
        child.listen([&](std::string_view bytes) {
            for (const Status& status : decoder.feed(bytes))
                post([status](GameRun& owner) { owner.on_status(status); });
        });
        post([ending = child.wait()](GameRun& owner) { owner.on_end(ending); });
    }

    system::Child child;
    std::mutex mutex;
    GameRun* run;
};

GameRun::GameRun(const Folders& folders, const fs::path& game, Handlers handlers)
    : handlers_(std::move(handlers)), shared_(std::make_shared<Shared>(this, folders, game)),
      overdue_(
          [this] {
              hung_ = true;
              handlers_.hung(stage_);
          },
          // The game slept too.
          [this] { overdue_.set(time_to_answer); }) {
    std::thread([shared = shared_] { shared->listen(); }).detach();
    expect_news_within(time_to_start);
}

GameRun::~GameRun() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->run = nullptr;
}

void GameRun::wait_longer() {
    if (std::exchange(hung_, false))
        overdue_.set(extra_time);
}

void GameRun::end() {
    ended_by_player_ = true;
    shared_->child.kill();
}

void GameRun::on_status(const Status& status) {
    switch (status.kind) {
    case Status::Kind::ready:
        stage_ = Stage::playing;
        expect_news_within(std::nullopt);
        handlers_.ready();
        return;
    case Status::Kind::alive:
        if (stage_ == Stage::playing)
            expect_news_within(time_to_answer);
        return;
    case Status::Kind::not_saved:
        outcome_.not_saved = translated(status.reason);
        return;
    case Status::Kind::failed:
        outcome_.fault = translated(status.reason);
        break;
    case Status::Kind::finished:
        finished_ = true;
        break;
    case Status::Kind::quitting:
        break;
    }
    stage_ = Stage::quitting;
    expect_news_within(time_to_end);
}

void GameRun::on_end(const system::Ending& ending) {
    expect_news_within(std::nullopt);
    const bool clean = finished_ && ending.is_clean();
    if (!clean && !ended_by_player_ && outcome_.fault.empty())
        outcome_.fault = ending_text(ending, stage_);
    handlers_.ended(outcome_);
}

void GameRun::expect_news_within(std::optional<std::chrono::seconds> time) {
    if (time)
        overdue_.set(*time);
    else
        overdue_.cancel();
    if (std::exchange(hung_, false))
        handlers_.recovered();
}

} // namespace host

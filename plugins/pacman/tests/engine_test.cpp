#include "tests/arena.hpp"
#include "threads/engine.hpp"

#include "kit/base/named_thread.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>

namespace pacman {
namespace {

using namespace std::chrono_literals;

/// The bot at the keys of an engine that runs flat out.
class ThreadedGame {
public:
    ThreadedGame(const State& start, int last_tick)
        : last_tick_(last_tick),
          engine_(start, {[this](const State& state) { follow(state); }, [this] { engine_.resume(); }}, 0ns) {
        steer(start);
        engine_.resume();
    }

    Engine& engine() { return engine_; }
    std::future<State> outcome() { return outcome_.get_future(); }

private:
    void follow(const State& state) {
        if (state.tick == last_tick_ || (state.tick < last_tick_ && state.phase == Phase::over))
            outcome_.set_value(state);
        steer(state);
    }

    void steer(const State& state) {
        if (const std::optional<Direction> way = bot_controls(state).pressed)
            engine_.press(*way);
    }

    int last_tick_;
    std::promise<State> outcome_;
    Engine engine_;
};

TEST(Engine, G2_P8_TheThreadedGameEqualsTheOneOnOneThreadHoweverItIsPaused) {
    State alone = new_game({.board = 0}, 5);
    ThreadedGame threaded(alone, seconds(40));
    std::future<State> outcome = threaded.outcome();
    while (outcome.wait_for(1ms) != std::future_status::ready) {
        threaded.engine().pause();
        threaded.engine().resume();
    }
    bot_plays(alone, seconds(40));
    EXPECT_GT(alone.level, 1);
    EXPECT_EQ(outcome.get(), alone);
}

TEST(Engine, P8_HundredsOfStartsPausesAndQuits) {
    for (int round = 0; round < 300; ++round) {
        ThreadedGame game(new_game({.board = 0}, slot(round)), 1 + round % 4);
        if (round % 3 > 0)
            game.outcome().wait();
        if (round % 2 == 0)
            continue; // It quits in mid-tick.
        game.engine().pause();
        const State paused = game.engine().latest();
        State alone = new_game({.board = 0}, slot(round));
        bot_plays(alone, paused.tick);
        ASSERT_EQ(paused, alone);
        game.engine().resume();
    }
}

TEST(Engine, G4_NothingRunsOutWhilePausedOrWaiting) {
    State boosted = arena();
    feed(boosted, Upgrade::speed);
    feed(boosted, Tile::energizer);
    Engine paused(boosted, {[](const State&) {}, [] {}}, 0ns);
    paused.resume();
    paused.pause();
    const State at_pause = paused.latest();
    Engine waiting(new_game({}, 1), {[](const State&) {}, [] {}}, 0ns);
    waiting.resume();
    std::this_thread::sleep_for(30ms);
    EXPECT_EQ(paused.latest(), at_pause);
    EXPECT_EQ(waiting.latest().tick, 0);
}

TEST(Engine, P7_FramesComeFromTheAnimationThreadAndNeverAheadOfTime) {
    std::promise<std::string> thread_name;
    const auto start = std::chrono::steady_clock::now();
    Engine engine(arena(), {[&](const State& state) {
                                if (state.tick == 13)
                                    thread_name.set_value(kit::name_of_this_thread());
                            },
                            [&] { engine.resume(); }});
    engine.resume();
    EXPECT_EQ(thread_name.get_future().get(), "pac-animation");
    EXPECT_GE(std::chrono::steady_clock::now() - start, 199ms);
}

} // namespace
} // namespace pacman

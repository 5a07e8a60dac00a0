#pragma once

#include "rules/actor.hpp"
#include "rules/options.hpp"
#include "rules/upgrades.hpp"

#include "kit/base/random.hpp"

namespace pacman {

enum class Phase {
    ready, ///< Waits for a direction key.
    playing,
    dying,
    cleared,
    over,
};

inline constexpr int dying_ticks = 96;
inline constexpr int cleared_ticks = 96;

struct Player : Actor {
    Direction wish = Direction::left; ///< The turn last asked for.
    int patience = 0;                 ///< How many more steps the wish is remembered for.
    bool moving = false;
    int stride = 0; ///< Ticks spent moving, which the mouth follows.

    bool operator==(const Player&) const = default;
};

/// How a ghost hunts, and its place in State::ghosts.
enum class Hunter { chaser, ambusher, flanker, wanderer };
inline constexpr std::array hunters{Hunter::chaser, Hunter::ambusher, Hunter::flanker, Hunter::wanderer};

struct Ghost : Actor {
    enum class Errand { resting, leaving, roaming, going_home, entering };

    Errand errand = Errand::resting;
    int rest_ticks = 0;
    bool frightened = false;

    /// Once eaten, only its eyes are left until it is home.
    bool has_body() const { return errand != Errand::going_home && errand != Errand::entering; }

    bool operator==(const Ghost&) const = default;
};

/// A short animation that changes nothing.
struct Flourish {
    enum class Kind { points, pulled_dot, upgrade };

    Kind kind = Kind::points;
    Vec place;
    int value = 0; ///< The points, or the Upgrade.
    int age = 0;

    int lifetime() const { return kind == Kind::pulled_dot ? 10 : 50; }

    bool operator==(const Flourish&) const = default;
};

/// All there is to a game: saving this and going on later changes nothing.
struct State {
    Options options;
    std::uint64_t seed = 0;
    std::uint64_t draws = 0;

    Phase phase = Phase::ready;
    int tick = 0;        ///< The number of the latest.
    int play_ticks = 0;  ///< Those spent playing: the time on show.
    int scene_ticks = 0; ///< Into the dying or the celebration.
    int level = 1;
    int lives = 0; ///< The one in play included.
    std::int64_t score = 0;

    Maze maze;
    Player player;
    std::array<Ghost, hunters.size()> ghosts;
    int wave_ticks = 0; ///< Into the round of scatter and chase.
    int fright_ticks = 0;
    int ghosts_eaten = 0; ///< Since the last energizer.

    std::vector<Pickup> pickups;
    std::array<int, upgrade_kinds.size()> upgrade_ticks{};

    int sway = 0; ///< Ticks of the ghosts' and energizers' animation.
    std::vector<Flourish> flourishes;

    bool has(Upgrade upgrade) const { return upgrade_ticks[slot(upgrade)] > 0; }

    /// Fresh random numbers, from a state small enough to save.
    kit::Random dice() { return kit::Random(seed + ++draws * 0x9E3779B97F4A7C15U); }

    bool operator==(const State&) const = default;
};

State new_game(Options options, std::uint64_t seed);

/// A new maze for state.level.
void start_level(State& state);

/// Everyone back in their places, with no upgrade or fright.
void start_life(State& state);

} // namespace pacman

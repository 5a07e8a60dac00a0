#include "rules/eating.hpp"
#include "rules/pace.hpp"
#include "rules/steps.hpp"

#include <algorithm>

namespace pacman {
namespace {

/// How far before an opening, and how far after it, a key still takes the turn.
constexpr int earliest_turn = steps_a_tile * 5 / 2;
constexpr int latest_turn = steps_a_tile * 3 / 10;

bool can_go(const State& state, Direction way) {
    return state.maze.is_open(state.player.tile(state.maze) + unit(way));
}

void take_wish(State& state, Direction way) {
    Player& player = state.player;
    player.wish = way;
    player.patience = earliest_turn;
    const bool sideways = way != player.heading && way != opposite(player.heading);
    if (sideways && player.steps_past_centre() <= latest_turn && can_go(state, way))
        player.place = centre_of(player.tile(state.maze));
}

void turn_if_possible(State& state, std::optional<Direction> held) {
    Player& player = state.player;
    const Direction way = player.patience > 0 ? player.wish : held.value_or(player.heading);
    if (player.is_centred() ? can_go(state, way) : way == opposite(player.heading))
        player.heading = way;
}

} // namespace

void move_player(State& state, const Controls& controls) {
    if (state.phase != Phase::playing)
        return;
    Player& player = state.player;
    if (controls.pressed)
        take_wish(state, *controls.pressed);

    const int speed = player_speed(state);
    int left = speed;
    while (left > 0) {
        turn_if_possible(state, controls.held);
        if (player.is_centred() && !can_go(state, player.heading))
            break;
        left -= player.advance(state.maze, left);
    }
    player.moving = left < speed;
    player.patience = player.wish == player.heading ? 0 : std::max(0, player.patience - speed);
    eat(state);
    meet_ghosts(state);
}

} // namespace pacman

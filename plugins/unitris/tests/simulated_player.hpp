#pragma once

#include "wells.hpp"

#include <cstdlib>

namespace unitris {

/// A model of a person at the keys. Each delay varies by up to a third either way.
struct Skill {
    int reaction_ms; ///< From a new block to the first key.
    int tap_ms;      ///< Between keys.
    int slips;       ///< In a hundred blocks, how many go to a column picked blindly.
    bool minds_colours;
    bool hard_drops;
};

/// Plays Arcade through the same calls as the keyboard.
class SimulatedPlayer {
public:
    SimulatedPlayer(const Skill& skill, std::uint64_t seed) : skill_(skill), random_(seed), game_(random_.new_seed()) {}

    Result play() {
        while (!game_.over()) {
            place_block();
            while (game_.clearing())
                game_.advance(game_.deadline());
        }
        return game_.result();
    }

private:
    void place_block() {
        placed_ = game_.result().blocks;
        const int way = choose_column() - entrance.column;
        int delay = skill_.reaction_ms;
        for (int taps = std::abs(way); taps > 0 && wait(std::exchange(delay, skill_.tap_ms)); --taps)
            tap(game_, way < 0 ? Control::left : Control::right);
        if (skill_.hard_drops && wait(delay))
            tap(game_, Control::hard_drop);
        wait(60'000);
    }

    /// False if the block landed first.
    bool wait(int about_ms) {
        const Millis until = game_.now() + Millis(about_ms + random_.between(-about_ms / 3, about_ms / 3));
        while (game_.result().blocks == placed_ && game_.now() < until)
            game_.advance(std::min(until, game_.deadline()));
        return game_.result().blocks == placed_;
    }

    int choose_column() {
        if (random_.chance(skill_.slips, 100))
            return random_.between(0, columns - 1);
        std::pair best{-1000, entrance.column};
        for (int column = 0; column < columns; ++column) {
            if (game_.well().is_free({column, 0}))
                best = std::max(best, {worth(game_.well().landing({column, 0})), column});
        }
        return best.second;
    }

    /// Low is good, and so are neighbours of the same colour and, best of all, a run.
    int worth(Cell cell) const {
        if (!skill_.minds_colours)
            return cell.row;
        const Block block = falling_in(game_).block;
        int worth = 2 * cell.row;
        for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}}) {
            int length = 1;
            for (const int sign : {-1, 1}) {
                for (int step = sign;
                     game_.well().at({cell.column + way.column * step, cell.row + way.row * step}) == block;
                     step += sign)
                    ++length;
            }
            worth += length >= shortest_run ? 30 : 6 * (length - 1);
        }
        return worth;
    }

    Skill skill_;
    kit::Random random_;
    Arcade game_;
    int placed_ = 0;
};

} // namespace unitris

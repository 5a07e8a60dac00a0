#include "kit/testing/drill.hpp"

#include "store/ranking.hpp"
#include "store/saved_games.hpp"

namespace pacman {
namespace {

Entry entry_for(int number) {
    return {slot(number), kit::drill_text(number), std::int64_t{100} * number, 2, 75, 1'800'000'000, {}};
}

State game_for(int number) {
    static const State fresh = new_game({.board = 0}, 1);
    State state = fresh;
    state.score = number;
    return state;
}

} // namespace
} // namespace pacman

std::vector<kit::DrilledStore> kit::drilled_stores() {
    using namespace pacman;
    return {drilled<Ranking>(
                "ranking.dat", [](Ranking& ranking, int number) { ranking.put(entry_for(number)); },
                [](Ranking& ranking) { return numbers_of(ranking.entries(), entry_for); }),
            drilled<SavedGames>(
                "saved-games.dat", [](SavedGames& games, int number) { games.save(game_for(number)); },
                [](SavedGames& games) { return numbers_of(games.load(), game_for); })};
}

#include "store/saved_games.hpp"

#include "store/archive.hpp"
#include "store/possible.hpp"

namespace pacman {

// Changing any of these lists makes a new version of the format.

template <class Archive>
void serialize(Archive& archive, Vec& vec, unsigned /*version*/) {
    fields(archive, vec.x, vec.y);
}

template <class Archive>
void serialize(Archive& archive, Maze& maze, unsigned /*version*/) {
    fields(archive, maze.size, maze.tiles, maze.start, maze.door);
}

template <class Archive>
void serialize(Archive& archive, Player& player, unsigned /*version*/) {
    fields(archive, player.place, player.heading, player.wish, player.patience, player.moving, player.stride);
}

template <class Archive>
void serialize(Archive& archive, Ghost& ghost, unsigned /*version*/) {
    fields(archive, ghost.place, ghost.heading, ghost.errand, ghost.rest_ticks, ghost.frightened);
}

template <class Archive>
void serialize(Archive& archive, Pickup& pickup, unsigned /*version*/) {
    fields(archive, pickup.upgrade, pickup.tile, pickup.ticks_left);
}

template <class Archive>
void serialize(Archive& archive, Flourish& flourish, unsigned /*version*/) {
    fields(archive, flourish.kind, flourish.place, flourish.value, flourish.age);
}

template <class Archive>
void serialize(Archive& archive, State& state, unsigned /*version*/) {
    fields(archive, state.options, state.seed, state.draws, state.phase, state.tick, state.play_ticks,
           state.scene_ticks, state.level, state.lives, state.score, state.maze, state.player, state.ghosts,
           state.wave_ticks, state.fright_ticks, state.ghosts_eaten, state.pickups, state.upgrade_ticks, state.sway,
           state.flourishes);
    require(archive, is_possible(state));
}

std::vector<State> SavedGames::load() {
    std::vector<State> stored;
    file_.read(archive_into(stored));
    return with_unsaved(std::move(stored));
}

void SavedGames::save(const State& state, const std::optional<State>& continued) {
    make({continued, state});
}

void SavedGames::discard(const State& saved) {
    make({saved, std::nullopt});
}

void SavedGames::make(Change change) {
    unsaved_.push_back(std::move(change));
    std::vector<State> stored;
    const auto write = [&] {
        const std::vector<State> games = with_unsaved(stored);
        return games.empty() ? std::nullopt : std::optional(to_archive(games));
    };
    if (file_.update(archive_into(stored), write))
        unsaved_.clear();
}

std::vector<State> SavedGames::with_unsaved(std::vector<State> games) const {
    for (const Change& change : unsaved_) {
        std::erase_if(games, [&](const State& game) { return game == change.removed || game == change.added; });
        if (change.added)
            games.push_back(*change.added);
    }
    return games;
}

} // namespace pacman

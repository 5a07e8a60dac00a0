#include "store/saved_game.hpp"

#include "store/archive.hpp"

namespace pacman {

// Changing any of these lists makes a new version of the format. The checksum has caught damage by now; what is
// required here is only what tables are looked up by.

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
    require(archive, slot(player.heading) < directions.size() && slot(player.wish) < directions.size());
}

template <class Archive>
void serialize(Archive& archive, Ghost& ghost, unsigned /*version*/) {
    fields(archive, ghost.place, ghost.heading, ghost.errand, ghost.rest_ticks, ghost.frightened);
    require(archive, slot(ghost.heading) < directions.size());
}

template <class Archive>
void serialize(Archive& archive, Pickup& pickup, unsigned /*version*/) {
    fields(archive, pickup.upgrade, pickup.tile, pickup.ticks_left);
    require(archive, slot(pickup.upgrade) < upgrade_kinds.size());
}

template <class Archive>
void serialize(Archive& archive, Flourish& flourish, unsigned /*version*/) {
    fields(archive, flourish.kind, flourish.place, flourish.value, flourish.age);
    require(archive, flourish.kind != Flourish::Kind::upgrade || slot(flourish.value) < upgrade_kinds.size());
}

template <class Archive>
void serialize(Archive& archive, State& state, unsigned /*version*/) {
    fields(archive, state.options, state.seed, state.draws, state.phase, state.tick, state.play_ticks,
           state.scene_ticks, state.level, state.lives, state.score, state.maze, state.player, state.ghosts,
           state.wave_ticks, state.fright_ticks, state.ghosts_eaten, state.pickups, state.upgrade_ticks, state.sway,
           state.flourishes);
    const Maze& maze = state.maze;
    require(archive, slot(state.phase) <= slot(Phase::over) && state.level >= 1 &&
                         maze.size == boards[state.options.board].size &&
                         maze.tiles.size() == slot(maze.size.x * maze.size.y) && maze.is_open(maze.start) &&
                         maze.is_open(maze.porch()));
}

namespace {

kit::SealedFile::Reader state_into(std::optional<State>& state) {
    return [&state](const kit::Letter& letter) { state = from_archive<State>(letter.content); };
}

} // namespace

std::optional<State> SavedGame::load() {
    std::optional<State> state = unsaved_;
    if (!state)
        file_.read(state_into(state));
    return state;
}

void SavedGame::save(const State& state) {
    std::optional<State> replaced;
    const bool saved = file_.update(state_into(replaced), [&] { return to_archive(state); });
    unsaved_ = saved ? std::nullopt : std::optional(state);
}

void SavedGame::discard(const State& state) {
    unsaved_.reset();
    std::optional<State> stored;
    file_.update(state_into(stored), [&]() -> std::optional<std::string> {
        if (stored && stored->seed != state.seed)
            return to_archive(*stored);
        return std::nullopt;
    });
}

} // namespace pacman

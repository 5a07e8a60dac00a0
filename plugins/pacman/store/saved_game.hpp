#pragma once

#include "rules/state.hpp"

#include "kit/store/sealed_file.hpp"

namespace pacman {

/// The one game that was broken off. If it can't be saved, it can still be continued until the program ends.
class SavedGame {
public:
    explicit SavedGame(const std::filesystem::path& folder) : file_(folder / "saved-game.dat", "pacman-game", 1) {}

    std::optional<State> load();
    void save(const State& state);

    /// Removes the saved game if it is an earlier state of this one, and not what another copy has saved since.
    void discard(const State& state);

    std::vector<kit::Trouble> take_troubles() { return file_.take_troubles(); }

private:
    kit::SealedFile file_;
    std::optional<State> unsaved_;
};

} // namespace pacman

#pragma once

#include "rules/state.hpp"

#include "kit/store/sealed_file.hpp"

namespace pacman {

/// The games that were broken off: one, unless copies of Pacman ran at once. A copy removes only the very state that
/// it went on from, so none loses another's. A game that can't be saved can still be continued until the program ends.
class SavedGames {
public:
    explicit SavedGames(const std::filesystem::path& folder) : file_(folder / "saved-games.dat", "pacman-games", 1) {}

    /// The latest last.
    std::vector<State> load();

    /// In place of the saved game that this one went on from, if any.
    void save(const State& state, const std::optional<State>& continued = std::nullopt);
    void discard(const State& saved);

    std::vector<kit::Trouble> take_troubles() { return file_.take_troubles(); }

private:
    struct Change {
        std::optional<State> removed;
        std::optional<State> added;
    };

    void make(Change change);
    std::vector<State> with_unsaved(std::vector<State> games) const;

    kit::SealedFile file_;
    std::vector<Change> unsaved_;
};

} // namespace pacman

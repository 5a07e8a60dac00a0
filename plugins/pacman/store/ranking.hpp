#pragma once

#include "rules/options.hpp"

#include "kit/store/sealed_file.hpp"

#include <cstdint>

namespace pacman {

struct Entry {
    std::uint64_t id = 0; ///< Tells it from every other, so that it can be renamed.
    std::string name;
    std::int64_t score = 0;
    int level = 1;
    int play_seconds = 0;
    std::int64_t date = 0; ///< Seconds since 1970.
    Options options;

    bool operator==(const Entry&) const = default;
};

/// What is left out matches all.
struct Filter {
    std::optional<std::size_t> board;
    std::optional<std::size_t> difficulty;
};

/// Every finished game. An entry that can't be saved is still listed until the program ends.
class Ranking {
public:
    explicit Ranking(const std::filesystem::path& folder) : file_(folder / "ranking.dat", "pacman-ranking", 1) {}

    /// The best first; of equal scores, the earlier.
    std::vector<Entry> entries(const Filter& filter = {});

    /// Adds an entry, or replaces the one with its id. Returns whether it was saved.
    bool put(const Entry& entry);

    std::vector<kit::Trouble> take_troubles() { return file_.take_troubles(); }

private:
    kit::SealedFile file_;
    std::vector<Entry> unsaved_;
};

} // namespace pacman

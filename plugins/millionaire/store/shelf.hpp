#pragma once

#include "rules/room.hpp"
#include "store/tables.hpp"

namespace millionaire {

struct PackContents {
    std::size_t questions = 0;
    std::size_t ordering_tasks = 0;

    bool operator==(const PackContents&) const = default;
};

/// The user's packs, and how each pack is to be played. What changes one says whether it was saved.
class Shelf {
public:
    explicit Shelf(const std::filesystem::path& folder) : store_(question_store(folder)) {}

    std::vector<Pack> packs();
    PackContents contents(PackId pack);

    /// Adds one that has no id yet, and gives it one. Its name must be free.
    bool save(Pack& pack);
    bool remove(PackId pack);

    /// These two take built_in_id too.
    RoomOptions options(PackId pack);
    bool set_options(PackId pack, const RoomOptions& options);

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    kit::Store store_;
};

} // namespace millionaire

#pragma once

#include "rules/room.hpp"
#include "store/tables.hpp"

#include <optional>

namespace millionaire {

struct Card {
    QuestionId id;
    LevelledQuestion entry;
};

/// The questions of a game, all read before it begins, so that nothing done to the file meanwhile can stop it.
struct Deal {
    std::optional<Card> qualifying;
    /// Empty only if the pack is.
    std::vector<Card> questions;
    /// One was left out because it couldn't be played.
    bool garbled = false;
};

/// None comes twice, and those that haven't been asked come first. A pack of nothing but ordering tasks plays them as
/// its questions. It changes nothing.
Deal deal_from(kit::Database& database, PackId pack, const RoomOptions& options, std::uint64_t seed);

/// If its level was used up, that starts afresh.
void mark_asked(kit::Database& database, PackId pack, const Card& card);

} // namespace millionaire

#pragma once

#include "store/tables.hpp"

#include <span>

namespace millionaire {

/// The same for questions that a player would call the same: the text but for spacing and the case of A to Z, the
/// answers in any order, and which of them is right.
std::uint64_t fingerprint(const Question& question);

struct Added {
    PackId pack = 0;
    std::size_t count = 0;
};

/// Adds those of `questions` that the user's pack of this name lacks, making the pack if need be.
/// `on_progress` is told how many have been dealt with, and may throw to undo it all.
Added add_new_questions(kit::Database& database, const std::string& name, const std::string& language,
                        std::span<const LevelledQuestion> questions,
                        const std::function<void(std::size_t)>& on_progress);

} // namespace millionaire

#pragma once

#include "store/tables.hpp"

#include <optional>
#include <unordered_set>

namespace millionaire {

/// The same for questions that a player would call the same: the text but for spacing and the case of A to Z, the
/// answers in any order, and which of them is right.
std::uint64_t fingerprint(const Question& question);

/// Adds questions to the user's pack of this name unless it has them. The first of them makes the pack if need be.
class PackFiller {
public:
    PackFiller(kit::Database& database, std::string name, std::string language);

    void add(const LevelledQuestion& entry);

    /// 0 while there is none.
    PackId pack() const { return pack_; }
    std::size_t added() const { return added_; }

private:
    kit::Database& database_;
    std::string name_;
    std::string language_;
    PackId pack_;
    std::unordered_set<std::uint64_t> held_;
    std::optional<QuestionWriter> writer_;
    std::size_t added_ = 0;
};

} // namespace millionaire

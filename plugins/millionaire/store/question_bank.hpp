#pragma once

#include "rules/quiz.hpp"
#include "store/deal.hpp"
#include "store/pack.hpp"

#include <optional>

namespace millionaire {

/// Gives games their questions and remembers what has been asked, in questions.sqlite3. Making one touches no file.
class QuestionBank {
public:
    QuestionBank(const std::filesystem::path& folder, BuiltInPack pack);

    /// Stores the built-in pack first if that is the one, and it is missing or has changed.
    Deal deal(PackId pack, const RoomOptions& options, std::uint64_t seed);

    /// For a deal with at least one question. Each counts as asked once its turn comes. The bank must outlive it.
    Programme programme(PackId pack, Deal deal);

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    void with_built_in(const std::function<void(kit::Database&, PackId stored)>& work);
    PackId install(kit::Database& database) const;

    kit::Store store_;
    BuiltInPack pack_;
    std::int64_t revision_ = pack_.revision();
    /// Takes the file's place once that can't be written, so that the game goes on.
    std::optional<kit::Database> stand_in_;
};

} // namespace millionaire

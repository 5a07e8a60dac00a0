#pragma once

#include "store/pack.hpp"

#include "kit/store/store.hpp"

#include <optional>

namespace millionaire {

/// Packs of questions and what has been asked, in questions.sqlite3. Making one touches no file.
class QuestionBank {
public:
    QuestionBank(const std::filesystem::path& folder, BuiltInPack pack);

    /// Stores the built-in pack if it is missing or has changed. Drawing would too, but with the player waiting.
    void prepare();

    /// One that hasn't been asked since its level was last used up. It now counts as asked.
    Question draw(int level, std::uint64_t seed);

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    void with_pack(const std::function<void(kit::Database&, std::int64_t pack)>& work);
    std::int64_t install(kit::Database& database) const;

    kit::Store store_;
    BuiltInPack pack_;
    std::int64_t revision_ = pack_.revision();
    /// Takes the file's place once that can't be written, so that the game goes on.
    std::optional<kit::Database> stand_in_;
};

} // namespace millionaire

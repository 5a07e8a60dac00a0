// The tables of questions.sqlite3. What takes a Database runs inside a read or a write of question_store().
#pragma once

#include "rules/question.hpp"

#include "kit/store/store.hpp"

namespace millionaire {

/// Never 0, and never that of a deleted pack.
using PackId = std::int64_t;
/// Stands for the built-in pack of the game's language, whatever its row.
inline constexpr PackId built_in_id = 0;
/// Never 0. Within a pack, they rise in the author's order.
using QuestionId = std::int64_t;

struct Pack {
    PackId id = 0;
    /// No two of the user's packs have the same.
    std::string name;
    /// "en" or "pl".
    std::string language;

    bool operator==(const Pack&) const = default;
};

extern const char* const questions_version_1;

kit::Store question_store(const std::filesystem::path& folder);

/// By name. The built-in ones aren't among them.
std::vector<Pack> users_packs(kit::Database& database);
/// The user's pack of this name, or 0.
PackId find_pack(kit::Database& database, const std::string& name);
PackId add_pack(kit::Database& database, const std::string& name, const std::string& language);

/// An empty one if there is none.
LevelledQuestion read_question(kit::Database& database, QuestionId id);
/// In the author's order, with the ordering tasks.
void for_each_question(kit::Database& database, PackId pack,
                       const std::function<void(QuestionId, LevelledQuestion)>& visit);

/// Adds any number of playable questions to the end of a pack.
class QuestionWriter {
public:
    QuestionWriter(kit::Database& database, PackId pack);

    void add(const LevelledQuestion& entry, bool asked = false) { put(0, entry, asked); }
    /// With an id that is free, or 0 for the next.
    void put(QuestionId id, const LevelledQuestion& entry, bool asked = false);

private:
    kit::Statement insert_;
    PackId pack_;
};

} // namespace millionaire

#pragma once

#include "store/tables.hpp"

#include <optional>

namespace millionaire {

/// A user's pack while it is edited. Each change is saved at once, or not made at all, and can be undone.
///
/// Questions are known by their places, from 0 in the author's order. What makes a change gives the place to look at
/// afterwards, which is size() once the last has gone, or none if nothing changed.
class OpenPack {
public:
    using Place = std::size_t;

    OpenPack(const std::filesystem::path& folder, PackId pack);

    /// Takes up what an import has added. What came before can't be undone any more.
    void reload();

    std::size_t size() const { return rows_.size(); }
    const LevelledQuestion& at(Place place) const { return rows_[place].entry; }
    /// Those that hold every word of `query` somewhere, whatever its capitals and Polish accents.
    std::vector<Place> find(const std::string& query) const;

    std::optional<Place> add(const LevelledQuestion& entry);
    std::optional<Place> replace(Place place, const LevelledQuestion& entry);
    std::optional<Place> remove(Place place);
    /// Gives `to`.
    std::optional<Place> exchange(Place from, Place to);

    bool can_undo() const { return !undoing_.empty(); }
    bool can_redo() const { return !redoing_.empty(); }
    std::optional<Place> undo() { return replay(undoing_, redoing_); }
    std::optional<Place> redo() { return replay(redoing_, undoing_); }

    std::vector<kit::Trouble> take_troubles() { return store_.take_troubles(); }

private:
    struct Row {
        Row(QuestionId its_id, LevelledQuestion its_entry);

        QuestionId id;
        LevelledQuestion entry;
        /// All its texts, as they are searched.
        std::string words;
    };

    /// What a row is to hold; none deletes it. The id 0 makes a new one.
    struct Change {
        QuestionId id;
        std::optional<LevelledQuestion> entry;
    };
    using Step = std::vector<Change>;

    std::optional<Place> make(const Step& step);
    std::optional<Place> replay(std::vector<Step>& from, std::vector<Step>& to);
    /// Adds the step that would reverse it to `history`.
    std::optional<Place> apply(const Step& step, std::vector<Step>& history);
    QuestionId write(kit::Database& database, const Change& change) const;
    void renumber(QuestionId from, QuestionId to);
    std::optional<LevelledQuestion> take_out(QuestionId id);
    std::vector<Row>::iterator row_from(QuestionId id);

    kit::Store store_;
    PackId pack_;
    std::vector<Row> rows_;
    std::vector<Step> undoing_;
    std::vector<Step> redoing_;
};

} // namespace millionaire

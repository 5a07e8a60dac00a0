#include "store/ranking.hpp"

#include "store/archive.hpp"

#include <algorithm>

namespace pacman {

template <class Archive>
void serialize(Archive& archive, Entry& entry, unsigned /*version*/) {
    fields(archive, entry.id, entry.name, entry.score, entry.level, entry.play_seconds, entry.date, entry.options);
}

namespace {

using Entries = std::vector<Entry>;

Entries merged(Entries entries, const Entries& newer) {
    for (const Entry& entry : newer) {
        if (const auto same = std::ranges::find(entries, entry.id, &Entry::id); same != entries.end())
            *same = entry;
        else
            entries.push_back(entry);
    }
    return entries;
}

} // namespace

Entries Ranking::entries(const Filter& filter) {
    Entries found;
    file_.read(archive_into(found));
    found = merged(std::move(found), unsaved_);
    std::erase_if(found, [&](const Entry& entry) {
        const auto [board, difficulty] = entry.options;
        return board != filter.board.value_or(board) || difficulty != filter.difficulty.value_or(difficulty);
    });
    std::ranges::stable_sort(found, std::greater(), &Entry::score);
    return found;
}

bool Ranking::put(const Entry& entry) {
    unsaved_.push_back(entry);
    Entries stored;
    if (file_.update(archive_into(stored), [&] { return to_archive(merged(stored, unsaved_)); }))
        unsaved_.clear();
    return unsaved_.empty();
}

} // namespace pacman

#include "store/open_pack.hpp"

#include "kit/base/text.hpp"

#include <boost/algorithm/string/split.hpp>

#include <algorithm>

namespace millionaire {

OpenPack::Row::Row(QuestionId its_id, LevelledQuestion its_entry) : id(its_id), entry(std::move(its_entry)) {
    const Question& question = entry.question;
    words = question.text + ' ' + question.subject + ' ' + question.explanation;
    for (const std::string& answer : question.answers)
        (words += ' ') += answer;
    words = kit::plain_letters(words);
}

OpenPack::OpenPack(const std::filesystem::path& folder, PackId pack) : store_(question_store(folder)), pack_(pack) {
    reload();
}

void OpenPack::reload() {
    rows_ = store_.read([&](kit::Database& database) {
        std::vector<Row> rows;
        for_each_question(database, pack_,
                          [&](QuestionId id, LevelledQuestion entry) { rows.emplace_back(id, std::move(entry)); });
        return rows;
    });
    undoing_.clear();
    redoing_.clear();
}

std::vector<OpenPack::Place> OpenPack::find(const std::string& query) const {
    std::vector<std::string> wanted;
    boost::split(wanted, kit::plain_letters(query), [](char byte) { return byte == ' '; });
    std::vector<Place> found;
    for (Place place = 0; place < rows_.size(); ++place) {
        const auto is_there = [&](const std::string& word) { return rows_[place].words.find(word) != word.npos; };
        if (std::ranges::all_of(wanted, is_there))
            found.push_back(place);
    }
    return found;
}

std::optional<OpenPack::Place> OpenPack::add(const LevelledQuestion& entry) {
    return make({{0, entry}});
}

std::optional<OpenPack::Place> OpenPack::replace(Place place, const LevelledQuestion& entry) {
    return make({{rows_[place].id, entry}});
}

std::optional<OpenPack::Place> OpenPack::remove(Place place) {
    return make({{rows_[place].id, std::nullopt}});
}

std::optional<OpenPack::Place> OpenPack::exchange(Place from, Place to) {
    return make({{rows_[from].id, at(to)}, {rows_[to].id, at(from)}});
}

std::optional<OpenPack::Place> OpenPack::make(const Step& step) {
    const std::optional<Place> place = apply(step, undoing_);
    if (place)
        redoing_.clear();
    return place;
}

std::optional<OpenPack::Place> OpenPack::replay(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty())
        return std::nullopt;
    const std::optional<Place> place = apply(Step(from.back()), to);
    if (place)
        from.pop_back();
    return place;
}

std::optional<OpenPack::Place> OpenPack::apply(const Step& step, std::vector<Step>& history) {
    std::vector<QuestionId> ids(step.size());
    const auto write_all = [&](kit::Database& database) {
        std::ranges::transform(step, ids.begin(), [&](const Change& change) { return write(database, change); });
    };
    if (!store_.write(write_all))
        return std::nullopt;

    Step reverse;
    for (std::size_t index = 0; index < step.size(); ++index) {
        const auto& [old_id, entry] = step[index];
        renumber(old_id, ids[index]);
        reverse.insert(reverse.begin(), {ids[index], take_out(old_id)});
        if (entry)
            rows_.emplace(row_from(ids[index]), ids[index], *entry);
    }
    history.push_back(std::move(reverse));
    return static_cast<Place>(row_from(ids.back()) - rows_.begin());
}

/// Gives the row's id, which is a new one if a second copy of the game has given the old one to another row.
QuestionId OpenPack::write(kit::Database& database, const Change& change) const {
    const bool asked = database.integer("SELECT asked FROM questions WHERE id = ?", change.id) != 0;
    // A row that this editor doesn't know is that copy's too, and stays.
    if (std::ranges::binary_search(rows_, change.id, {}, &Row::id))
        database.run("DELETE FROM questions WHERE id = ? AND pack = ?", change.id, pack_);
    if (!change.entry)
        return change.id;
    const bool taken = database.integer("SELECT 1 FROM questions WHERE id = ?", change.id) != 0;
    QuestionWriter(database, pack_).put(taken ? 0 : change.id, *change.entry, asked);
    return database.last_row_id();
}

void OpenPack::renumber(QuestionId from, QuestionId to) {
    for (std::vector<Step>* history : {&undoing_, &redoing_}) {
        for (Step& step : *history) {
            for (Change& change : step)
                change.id = change.id == from ? to : change.id;
        }
    }
}

std::optional<LevelledQuestion> OpenPack::take_out(QuestionId id) {
    const auto row = row_from(id);
    if (row == rows_.end() || row->id != id)
        return std::nullopt;
    LevelledQuestion entry = std::move(row->entry);
    rows_.erase(row);
    return entry;
}

std::vector<OpenPack::Row>::iterator OpenPack::row_from(QuestionId id) {
    return std::ranges::lower_bound(rows_, id, {}, &Row::id);
}

} // namespace millionaire

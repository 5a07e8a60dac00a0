#include "launcher/entry.hpp"

#include "kit/ui/translation.hpp"

#include <wx/arrstr.h>

#include <algorithm>

namespace host {
namespace {

std::string folded(const wxString& text) {
    return kit::plain_letters(kit::to_utf8(text.Lower()));
}

} // namespace

Entry::Entry(Plugin game, PlayRecord played)
    : plugin(std::move(game)), record(std::move(played)), name(kit::to_wx(plugin.manifest.name.in(kit::language()))),
      description(kit::to_wx(plugin.manifest.description.in(kit::language()))) {}

std::vector<Entry> entries_for(const std::vector<Plugin>& games, const std::map<std::string, PlayRecord>& records) {
    std::multimap<std::string, const Plugin*> by_name;
    for (const Plugin& game : games)
        by_name.emplace(folded(kit::to_wx(game.manifest.name.in(kit::language()))), &game);
    std::vector<Entry> entries;
    entries.reserve(games.size());
    for (const auto& [name, game] : by_name) {
        const auto record = records.find(game->manifest.id);
        entries.emplace_back(*game, record == records.end() ? PlayRecord() : record->second);
    }
    return entries;
}

std::vector<const Entry*> search(const std::vector<Entry>& entries, const wxString& query) {
    std::vector<std::string> words;
    for (const wxString& word : wxSplit(query, ' ', '\0'))
        words.push_back(folded(word));
    const auto has_all = [&](const wxString& text) {
        const std::string letters = folded(text);
        return std::ranges::all_of(words, [&](const std::string& word) { return letters.find(word) != letters.npos; });
    };

    std::vector<const Entry*> found;
    std::vector<const Entry*> by_description;
    for (const Entry& entry : entries) {
        if (words.empty() || has_all(entry.name + ' ' + kit::to_wx(entry.plugin.manifest.id)))
            found.push_back(&entry);
        else if (has_all(entry.name + ' ' + entry.description))
            by_description.push_back(&entry);
    }
    found.insert(found.end(), by_description.begin(), by_description.end());
    return found;
}

} // namespace host

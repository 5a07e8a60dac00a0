#include "launcher/entry.hpp"

#include "kit/ui/translation.hpp"

#include <wx/arrstr.h>

#include <algorithm>

namespace host {
namespace {

std::wstring folded(const wxString& text) {
    constexpr std::wstring_view accented = L"ąćęłńóśźż";
    constexpr std::wstring_view plain = L"acelnoszz";
    std::wstring letters = text.Lower().ToStdWstring();
    for (wchar_t& letter : letters) {
        if (const std::size_t index = letter < 0x80 ? accented.size() : accented.find(letter); index < accented.size())
            letter = plain[index];
    }
    return letters;
}

} // namespace

Entry::Entry(Plugin game, PlayRecord played)
    : plugin(std::move(game)), record(std::move(played)), name(kit::to_wx(plugin.manifest.name.in(kit::language()))),
      description(kit::to_wx(plugin.manifest.description.in(kit::language()))) {}

std::vector<Entry> entries_for(const std::vector<Plugin>& games, const std::map<std::string, PlayRecord>& records) {
    std::multimap<std::wstring, const Plugin*> by_name;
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
    std::vector<std::wstring> words;
    for (const wxString& word : wxSplit(query, ' ', '\0'))
        words.push_back(folded(word));
    const auto has_all = [&](const wxString& text) {
        const std::wstring letters = folded(text);
        return std::ranges::all_of(words, [&](const std::wstring& word) { return letters.find(word) != letters.npos; });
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

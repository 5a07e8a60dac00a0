#pragma once

#include "catalog/catalog.hpp"
#include "runner/records.hpp"

#include <wx/string.h>

namespace host {

/// A game as the launcher shows it.
struct Entry {
    Entry(Plugin game, PlayRecord played);

    Plugin plugin;
    PlayRecord record;
    wxString name;
    wxString description;
};

/// In the order of their names.
std::vector<Entry> entries_for(const std::vector<Plugin>& games, const std::map<std::string, PlayRecord>& records);

/// Those that have every word of the query, in any case and with or without Polish accents; matching names first.
std::vector<const Entry*> search(const std::vector<Entry>& entries, const wxString& query);

} // namespace host

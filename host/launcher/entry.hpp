#pragma once

#include "catalog/catalog.hpp"
#include "runner/records.hpp"

#include <wx/bmpbndl.h>

namespace host {

/// A game as the launcher shows it.
class Entry {
public:
    Entry(Plugin game, PlayRecord played);

    /// Drawn only when first asked for, which most of a long list never is.
    const wxBitmapBundle& icon() const;

    Plugin plugin;
    PlayRecord record;
    wxString name;
    wxString description;

private:
    mutable wxBitmapBundle icon_;
};

/// In the order of their names.
std::vector<Entry> entries_for(const std::vector<Plugin>& games, const std::map<std::string, PlayRecord>& records);

/// Those that have every word of the query, in any case and with or without Polish accents; matching names first.
std::vector<const Entry*> search(const std::vector<Entry>& entries, const wxString& query);

} // namespace host

#pragma once

#include "import/reading.hpp"
#include "import/source.hpp"
#include "store/tables.hpp"

#include "kit/store/store.hpp"

namespace millionaire::importer {

/// An import that is understood but not yet stored.
struct Draft {
    Workbook book;
    /// The pack's.
    std::string language;
    std::size_t sheet_index = 0;
    Layout layout;
    Reading reading;

    const Sheet& sheet() const { return book.sheets[sheet_index]; }

    /// What the user should know though nothing failed.
    std::vector<Message> notes() const;
};

struct Wishes {
    /// "en" or "pl". Unless it is certain, Polish headers or letters overrule it.
    std::string language;
    bool language_is_certain = false;
    KeyStyle style = KeyStyle::automatic;
};

/// The language of the pack of this name if there is one, or else the user's for a start.
Wishes wishes_for(const std::string& pack, const std::vector<Pack>& packs, const std::string& users_language);

/// Reads the source, and finds the layout of its first sheet of questions. Throws a Refusal, or Cancelled.
Draft open_draft(const Source& source, const Wishes& wishes, Progress& progress);
/// The same, with its `reading`.
Draft make_draft(const Source& source, const Wishes& wishes, Progress& progress);

struct Saved {
    /// 0 if no question was usable, and there is no such pack.
    PackId pack = 0;
    std::size_t added = 0;
    /// Without the questions themselves.
    Reading reading;
};

/// Adds all its new questions to the pack of this name, or none: then the store has a trouble to tell.
std::optional<Saved> save_draft(const Draft& draft, const std::string& pack, kit::Store& store, Progress& progress);

} // namespace millionaire::importer

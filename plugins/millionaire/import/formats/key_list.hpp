// A school test often lists its right answers below all its questions: "Answer key: 1b, 2c".
#pragma once

#include "import/formats/item.hpp"
#include "import/formats/typed_lines.hpp"

namespace millionaire::importer {

struct ListedKey {
    std::size_t question;
    std::string_view key;
};
using KeyList = std::vector<ListedKey>;

/// Whether `line` is the heading of such a list, which starts after its colon or in the text `below`.
bool heads_key_list(std::string_view line, std::string_view below);

/// From its heading on. The keys view the text of `lines`.
KeyList take_key_list(TypedLines& lines);

/// Makes a sheet of items, holding them back from the first that a list may yet give its key.
class KeyMatcher {
public:
    void add(Item item);
    /// For the items since the last list. `line` is where it starts.
    void match(const KeyList& list, std::size_t line);
    Sheet finish() &&;

private:
    bool give_keys(const KeyList& list);
    void release();

    Sheet sheet_;
    std::vector<Item> waiting_;
    /// Some were released unmatched, so a number may stand for two questions without that being seen.
    bool overflowed_ = false;
};

} // namespace millionaire::importer

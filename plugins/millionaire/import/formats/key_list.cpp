#include "import/formats/key_list.hpp"

#include "import/heading.hpp"
#include "import/limits.hpp"
#include "import/text.hpp"

#include <map>
#include <set>
#include <utility>

namespace millionaire::importer {
namespace {

std::string_view skipping(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view after_colon(std::string_view line) {
    return trimmed(skipping(line.substr(std::min(line.find(':'), line.size())), ": \t"));
}

/// The letter in "1. A cat" is a word.
bool ends_key(std::string_view after_letter) {
    const std::string_view next = skipping(after_letter, " \t\r");
    return next.empty() || is_digit(next.front()) || next.starts_with("–") || contains("\n().,;|-*", next.substr(0, 1));
}

/// Its key is all of `text` from the letter on. The stars of bold text may still be there.
std::optional<ListedKey> first_listed_key(std::string_view text) {
    for (const std::string_view word : {"Question ", "Pytanie ", "Zadanie ", "Q"})
        take_prefix(text, word);
    const std::string_view after_number = skipping(text, "0123456789");
    const std::optional<std::size_t> question = whole_number(text.substr(0, text.size() - after_number.size()));
    std::string_view key = skipping(after_number, " \t.):-=*");
    take_prefix(key, "–");
    key = skipping(key, " (");
    if (!question || !place_of_letter(key.substr(0, 1)) || !ends_key(key.substr(1)))
        return std::nullopt;
    return ListedKey{*question, key};
}

bool names_key(std::string_view title) {
    const Heading heading = read_heading(title);
    const std::string words = squeezed(title);
    return ((heading.role == Role::right || heading.role == Role::answer) && heading.label == Heading::Label::none) ||
           words.starts_with("answerkey") || words.starts_with("kluczodpowiedzi");
}

/// "1b, 2-C, 3) a" or "4. B) Mars". None unless the line starts with a number and a letter.
KeyList read_listed_keys(std::string_view line) {
    KeyList keys;
    for (std::optional<ListedKey> next = first_listed_key(line); next && keys.size() <= limits::questions_above_key;) {
        ListedKey& listed = keys.emplace_back(*next);
        const std::string_view rest = skipping(listed.key.substr(1), " \t).,;|");
        next = first_listed_key(rest);
        if (next || rest.empty())
            listed.key = listed.key.substr(0, 1);
    }
    return keys;
}

} // namespace

bool heads_key_list(std::string_view line, std::string_view below) {
    const std::string_view beside = after_colon(line);
    constexpr std::size_t bytes_searched = 256;
    const std::string_view next = skipping(below.substr(0, bytes_searched), " \t\r\n*");
    // "Answer: 2 A" is one question's own key.
    const bool has_list = beside.empty() ? first_listed_key(next).has_value() : read_listed_keys(beside).size() > 1;
    return has_list && names_key(line.substr(0, line.find(':')));
}

KeyList take_key_list(TypedLines& lines) {
    KeyList list = read_listed_keys(after_colon(lines.take().whole));
    // A line with answers below it is the next question, however it reads.
    while (list.size() <= limits::questions_above_key && !lines.peek(1).labels(0, true)) {
        const TypedLine& line = lines.peek();
        const KeyList more = read_listed_keys(line.whole);
        if (!more.empty())
            list.insert(list.end(), more.begin(), more.end());
        else if (!line.follows_gap && !list.empty() && line.numeral == list.back().question + 1)
            list.push_back({list.back().question + 1, line.rest}); // "5. True"
        else
            break;
        lines.take();
    }
    return list;
}

void KeyMatcher::add(Item item) {
    if (waiting_.empty() && !item.lacks_key())
        return item.add_to(sheet_);
    waiting_.push_back(std::move(item));
    if (waiting_.size() > limits::questions_above_key) {
        overflowed_ = true;
        release();
    }
}

void KeyMatcher::match(const KeyList& list, std::size_t line) {
    const bool is_needless = waiting_.empty() && !overflowed_;
    if (!is_needless && (std::exchange(overflowed_, false) || !give_keys(list)) && !sheet_.unmatched_key_line)
        sheet_.unmatched_key_line = line;
    release();
}

Sheet KeyMatcher::finish() && {
    release();
    return std::move(sheet_);
}

/// Gives none where a number repeats, as in a test of several parts: any match would be a guess.
bool KeyMatcher::give_keys(const KeyList& list) {
    std::map<std::size_t, std::string_view> keys;
    for (const auto& [question, key] : list) {
        if (!keys.emplace(question, key).second)
            return false;
    }
    std::set<std::size_t> numbers;
    for (const Item& item : waiting_) {
        if (item.number && item.answers.size() > 1 && !numbers.insert(*item.number).second)
            return false;
    }
    for (Item& item : waiting_) {
        if (const auto found = item.number ? keys.find(*item.number) : keys.end();
            found != keys.end() && item.lacks_key())
            item.set_key(found->second);
    }
    return !numbers.empty();
}

void KeyMatcher::release() {
    for (Item& item : waiting_) {
        item.use_marks(); // Only now, since beside a listed key the star of "*p" is text.
        item.add_to(sheet_);
    }
    waiting_.clear();
}

} // namespace millionaire::importer

// The key is the cell that says which answer is right.
#pragma once

#include "import/message.hpp"
#include "import/text.hpp"

#include <variant>

namespace millionaire::importer {

/// A row's answers by their places, where some may be empty.
struct Choices {
    std::array<std::string_view, answer_places> at{};

    /// Up to the last that isn't empty.
    std::size_t size() const;
    bool has(std::size_t place) const { return place < at.size() && !at[place].empty(); }
};

/// Every way in which a key can be read. Beside the answers 2, 3, 4 and 5, "4" is both a number and a text.
struct Key {
    std::optional<std::size_t> letter;
    /// As written, which may count from 0 or from 1.
    std::optional<std::size_t> number;
    /// The place of the answer that it repeats.
    std::optional<std::size_t> text;
    bool names_several = false;
};

Key read_key(std::string_view cell, const Choices& choices);

/// A key for this place that can't be taken for an answer's own text: "(B)".
std::string label_of(std::size_t place);

/// How the user says that keys are to be read.
enum class KeyStyle { automatic, letter, from_1, from_0, text, first_answer };

/// What a header says about the keys below it.
struct KeyHints {
    bool says_letter = false;
    bool says_number = false;
    /// The number in the name of the first answer's column.
    std::optional<std::size_t> first_number;
    /// The keys of Kahoot, Quizizz and Blooket count from 1.
    bool is_tools_template = false;
};

/// A key that could mean either of two answers, which the user can settle with a KeyStyle.
struct Unsettled {
    Message reason;
};

/// Reads each of a sheet's keys in the light of all the others, and never guesses.
class KeyReader {
public:
    KeyReader(KeyStyle style, const KeyHints& hints);

    /// Comes first, for every row.
    void learn(std::string_view cell, const Choices& choices);

    /// The right answer's place, or why there is none.
    using Verdict = std::variant<std::size_t, Message, Unsettled>;
    Verdict resolve(std::string_view cell, const Choices& choices) const;

private:
    std::optional<std::size_t> first_number() const;
    /// Between a key's text and its letter or number; none if nothing tells.
    std::optional<bool> prefers_text(const Key& key) const;

    KeyStyle style_;
    KeyHints hints_;
    // How many keys could be read in this way alone.
    std::size_t letters_ = 0;
    std::size_t numbers_ = 0;
    std::size_t texts_ = 0;
    // How many of those numbers fit only if the first answer is 0, or only if it is 1.
    std::size_t zeros_ = 0;
    std::size_t lasts_ = 0;
};

} // namespace millionaire::importer

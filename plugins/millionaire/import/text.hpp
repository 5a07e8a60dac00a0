// Tidying and comparing what people type. All text is UTF-8.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace millionaire::importer {

inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

inline bool is_ascii(char letter) {
    return static_cast<unsigned char>(letter) < 0x80;
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Removes `prefix` if `text` starts with it.
inline bool take_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}

/// Removes and gives what comes before the next line break.
std::string_view take_line(std::string_view& text);

/// Without the spaces at its ends, no-break and zero-width ones included.
std::string_view trimmed(std::string_view text);

/// In lower case, for Latin, Greek and Cyrillic, and with one plain space wherever there were any.
std::string folded(std::string_view text);

/// A keyword's letters and digits alone, in lower case and with no Polish accents: "Odpowiedź #1" is "odpowiedznr1".
std::string squeezed(std::string_view text);

/// "2", and "2.0" or "2.00E+00" as some programs write it.
std::optional<std::size_t> whole_number(std::string_view text);

/// 0 for "A" or "a", up to the letter of the last place that an answer can have.
std::optional<std::size_t> place_of_letter(std::string_view text);
inline constexpr std::size_t answer_places = 8;

/// Yes or true, no or false, in English or Polish.
std::optional<bool> truth_of(std::string_view text);
const char* truth_text(bool truth, bool in_polish);

/// Its first words, to quote in a message.
std::string excerpt(std::string_view text);

/// Nothing for a number that is no character.
std::string utf8_of(char32_t character);

} // namespace millionaire::importer

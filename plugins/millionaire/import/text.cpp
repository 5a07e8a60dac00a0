#include "import/text.hpp"

#include "kit/base/text.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <array>
#include <charconv>

namespace millionaire::importer {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr std::array<std::string_view, 5> wide_spaces{"\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"};

bool is_blank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

/// The C library's follows the locale, which may know no more than ASCII.
char32_t lower(char32_t letter) {
    const auto within = [&letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (within(U'！', U'～'))
        letter -= U'！' - U'!';
    if (within(U'A', U'Z') || (within(U'À', U'Þ') && letter != U'×') || within(U'Α', U'Ω') || within(U'А', U'Я'))
        return letter + 0x20;
    if (within(U'Ā', U'ķ') || within(U'Ŋ', U'ŷ'))
        return letter | 1U;
    if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž'))
        return letter + letter % 2;
    if (letter == U'’')
        return U'\'';
    return letter < U' ' || letter == U'\u00A0' || letter == U'\u202F' ? U' ' : letter;
}

std::u32string folded_letters(std::string_view text) {
    std::u32string letters = utf_to_utf<char32_t>(text.data(), text.data() + text.size());
    std::ranges::transform(letters, letters.begin(), lower);
    const auto both_spaces = [](char32_t left, char32_t right) { return left == U' ' && right == U' '; };
    letters.erase(std::unique(letters.begin(), letters.end(), both_spaces), letters.end());
    return letters;
}

} // namespace

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line.ends_with('\r') ? line.substr(0, line.size() - 1) : line;
}

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        while (!text.empty() && is_blank(text.front()))
            text.remove_prefix(1);
        while (!text.empty() && is_blank(text.back()))
            text.remove_suffix(1);
        if (text.empty() || (is_ascii(text.front()) && is_ascii(text.back())))
            break;
        for (const std::string_view space : wide_spaces) {
            take_prefix(text, space);
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    return text;
}

std::string folded(std::string_view text) {
    return utf_to_utf<char>(folded_letters(text));
}

std::string squeezed(std::string_view text) {
    std::string word;
    for (const char32_t letter : folded_letters(kit::plain_letters(text))) {
        const bool is_loose_accent = letter >= 0x300 && letter < 0x370;
        const bool is_dash_or_quote = letter >= 0x2000 && letter < 0x2070;
        if ((letter >= U'a' && letter <= U'z') || (letter >= U'0' && letter <= U'9'))
            word += static_cast<char>(letter);
        else if (letter == U'#')
            word += "nr";
        else if (letter >= U'À' && !is_loose_accent && !is_dash_or_quote)
            word += '?';
    }
    return word;
}

std::optional<std::size_t> whole_number(std::string_view text) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    std::string_view rest(end, text.data() + text.size());
    if (take_prefix(rest, ".0") || take_prefix(rest, ",0")) {
        // Three zeros would be a thousand.
        if (rest == "00")
            return std::nullopt;
        rest.remove_prefix(std::min(rest.find_first_not_of('0'), rest.size()));
    }
    if (error != std::errc() || !(rest.empty() || is_one_of(rest, {"e+00", "E+00"})))
        return std::nullopt;
    return number;
}

std::optional<std::size_t> place_of_letter(std::string_view text) {
    if (text.size() != 1)
        return std::nullopt;
    const auto place = static_cast<std::size_t>(text[0] - (text[0] >= 'a' ? 'a' : 'A'));
    return place < answer_places ? std::optional(place) : std::nullopt;
}

std::optional<bool> truth_of(std::string_view text) {
    const std::string word = squeezed(text);
    if (is_one_of(word, {"true", "yes", "prawda", "tak"}))
        return true;
    if (is_one_of(word, {"false", "no", "falsz", "nie"}))
        return false;
    return std::nullopt;
}

const char* truth_text(bool truth, bool in_polish) {
    if (in_polish)
        return truth ? "Prawda" : "Fałsz";
    return truth ? "True" : "False";
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 80;
    std::u32string letters = utf_to_utf<char32_t>(std::string(text.substr(0, 4 * longest + 4)));
    std::ranges::replace(letters, U'\n', U' ');
    return utf_to_utf<char>(letters.size() > longest ? letters.substr(0, longest) + U'…' : letters);
}

std::string utf8_of(char32_t character) {
    return utf_to_utf<char>(&character, &character + 1);
}

} // namespace millionaire::importer

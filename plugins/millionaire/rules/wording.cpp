#include "rules/wording.hpp"

#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <vector>

namespace millionaire {
namespace {

// Each word has a space on both sides.
constexpr std::string_view answer_letters = " a b c d ";
constexpr std::string_view words_for_two = " both neither oba obie obydwa obydwie obu ";
constexpr std::string_view words_for_many = " all none any either each every wszystkie wszystko wszyscy wszystkich "
                                            "zaden zadna zadne zadnej zadnego zadnym kazdy kazda kazde ";
constexpr std::string_view pointers =
    " above preceding foregoing aforementioned powyzej wyzej powyzsze powyzszych powyzsi wymienione wymienionych ";
constexpr std::string_view fillers =
    " and or nor but not only of the these those them other others previous listed below following answer answers "
    "option options choices is are correct right true wrong false i oraz lub albo ani ale nie tylko zarowno jak z ze "
    "tych nich podane podanych poprzednie poprzednich pozostale pozostalych ponizsze ponizszych odp odpowiedz "
    "odpowiedzi jest sa poprawna poprawne prawidlowa prawidlowe prawdziwa prawdziwe dobre bledne ";

} // namespace

std::string plain_letters(std::string_view text) {
    constexpr std::string_view accented = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"; // Two bytes each.
    constexpr std::string_view bare = "acelnoszzacelnoszz";
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool starts_pair = (byte & 0xE0) == 0xC0;
        const std::size_t found = starts_pair ? accented.find(text.substr(at, 2)) : std::string_view::npos;
        if (found == std::string_view::npos) {
            plain += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        } else {
            plain += bare[found / 2];
            ++at;
        }
    }
    return plain;
}

bool speaks_of_other_answers(std::string_view answer) {
    std::vector<std::string> words;
    boost::split(words, plain_letters(answer),
                 [](char byte) { return std::string_view(" \n.,;:!&+/()").find(byte) != std::string_view::npos; });
    std::erase(words, "");
    const auto count = [&words](std::string_view list) {
        return std::ranges::count_if(
            words, [list](const std::string& word) { return list.find(' ' + word + ' ') != std::string_view::npos; });
    };
    const auto letters = count(answer_letters);
    const auto amounts = count(words_for_two) + count(words_for_many);
    if (amounts > 0 && count(pointers) > 0)
        return true;
    // Otherwise it must say nothing else: "All Saints" and "Vitamins A and D" stand by themselves.
    if (letters + amounts + count(pointers) + count(fillers) < std::ssize(words))
        return false;
    return count(words_for_two) > 0 || (words.size() > 1 && letters + amounts > 0);
}

} // namespace millionaire

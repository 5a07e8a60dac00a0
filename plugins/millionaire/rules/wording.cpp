#include "rules/wording.hpp"

#include "kit/base/text.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace millionaire {
namespace {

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

enum WordKind { answer_letter, for_two, for_many, pointer, filler, other_word, word_kinds };

template <class Visit>
void for_each_word(std::string_view text, Visit visit) {
    const auto parts_words = [](char byte) {
        return byte < 'A' && std::string_view(" \n.,;:!&+/()").find(byte) != std::string_view::npos;
    };
    while (!text.empty()) {
        const std::string_view word(text.begin(), std::ranges::find_if(text, parts_words));
        if (!word.empty())
            visit(word);
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
}

/// By a table, since an import asks this of every word of a million answers.
WordKind kind_of(std::string_view word) {
    static const auto kinds = [] {
        std::unordered_map<std::string_view, WordKind> table;
        for (const auto& list : {std::pair{answer_letters, answer_letter},
                                 {words_for_two, for_two},
                                 {words_for_many, for_many},
                                 {pointers, pointer},
                                 {fillers, filler}})
            for_each_word(list.first, [&](std::string_view each) { table.emplace(each, list.second); });
        return table;
    }();
    const auto found = kinds.find(word);
    return found != kinds.end() ? found->second : other_word;
}

} // namespace

bool speaks_of_other_answers(std::string_view answer) {
    std::array<std::size_t, word_kinds> counts{};
    std::size_t words = 0;
    const std::string plain = kit::plain_letters(answer);
    for_each_word(plain, [&](std::string_view word) {
        ++words;
        ++counts[kind_of(word)];
    });
    const std::size_t amounts = counts[for_two] + counts[for_many];
    if (amounts > 0 && counts[pointer] > 0)
        return true;
    // Otherwise it must say nothing else: "All Saints" and "Vitamins A and D" stand by themselves.
    return counts[other_word] == 0 && (counts[for_two] > 0 || (words > 1 && counts[answer_letter] + amounts > 0));
}

} // namespace millionaire

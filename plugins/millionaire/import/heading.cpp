#include "import/heading.hpp"

#include "import/text.hpp"

#include <sstream>
#include <vector>

namespace millionaire::importer {
namespace {

struct Term {
    std::string word;
    Role role;
    bool is_polish;
    /// Of several terms in one heading, the lowest decides: "wrong answer explanation" is an explanation.
    std::size_t rank;
};

/// The longest first, so that "incorrect" is never read as "in" and "correct".
std::vector<Term> make_terms() {
    struct Words {
        Role role;
        const char* english;
        const char* polish;
    };
    const std::initializer_list<Words> ranked{
        {Role::explanation, "explanation explanations feedback comment comments rationale",
         "wyjasnienie objasnienie uzasadnienie komentarz ciekawostka"},
        {Role::keep_order, "keeporder", "zachowajkolejnosc"},
        {Role::time_limit, "time timelimit", "czas czasu"},
        {Role::level, "level difficulty", "poziom trudnosc trudnosci"},
        {Role::category, "category subject topic theme", "kategoria temat przedmiot dziedzina dzial"},
        {Role::type, "type kind", "typ rodzaj"},
        {Role::wrong, "wrong incorrect distractor distractors distracter bad fake",
         "bledna bledne zla zle niepoprawna niepoprawne nieprawidlowa nieprawidlowe falszywa dystraktor"},
        {Role::right, "correct right key solution solutions good",
         "poprawna poprawne poprawny poprawnej prawidlowa prawidlowe prawidlowej dobra dobrej wlasciwa klucz "
         "rozwiazanie rozwiazania"},
        {Role::answer, "answer answers ans option options opt choice choices alternative alternatives response",
         "odpowiedz odpowiedzi odp opcja opcje wariant"},
        {Role::question, "question questions q prompt stem", "pytanie pytania zadanie"},
        {Role::unused, "which text the your quiz of in is seconds sec limit letter number index idx nr no id",
         "tresc tekst litera numer indeks stopien"}};

    std::vector<Term> terms;
    std::size_t rank = 0;
    for (const Words& words : ranked) {
        for (const bool is_polish : {false, true}) {
            std::istringstream list(is_polish ? words.polish : words.english);
            for (std::string word; list >> word;)
                terms.push_back({word, words.role, is_polish, rank});
        }
        ++rank;
    }
    std::ranges::stable_sort(terms, std::greater(), [](const Term& term) { return term.word.size(); });
    return terms;
}

/// "Answer 1 - max 75 characters" and "Answer 3 (Optional)" end before their hints.
std::string_view without_hint(std::string_view title) {
    for (const std::string_view start : {"(", "[", "（", " - ", " – ", " — "})
        title = title.substr(0, title.find(start, 1));
    return title;
}

/// `name` must be made of known words alone, and perhaps a label, so that no question passes for a heading.
Heading read_name(std::string_view name) {
    static const std::vector<Term> terms = make_terms();
    Heading heading;
    const Term* decisive = nullptr;
    while (!name.empty()) {
        const auto term = std::ranges::find_if(terms, [&](const Term& each) { return name.starts_with(each.word); });
        if (term == terms.end())
            break;
        name.remove_prefix(term->word.size());
        heading.is_polish |= term->is_polish;
        heading.says_number |= is_one_of(term->word, {"number", "index", "idx", "nr", "no", "id", "numer", "indeks"});
        decisive = decisive == nullptr || term->rank < decisive->rank ? &*term : decisive;
    }

    if (const std::optional<std::size_t> letter = place_of_letter(name)) {
        heading.label = Heading::Label::letter;
        heading.index = *letter;
    } else if (const std::optional<std::size_t> numeral = whole_number(name)) {
        heading.label = Heading::Label::numeral;
        heading.index = *numeral;
    } else if (!name.empty()) {
        return {};
    }
    if (decisive != nullptr)
        heading.role = decisive->role;
    else if (heading.label != Heading::Label::none && heading.index < answer_places)
        heading.role = Role::answer;
    return heading;
}

} // namespace

Heading read_heading(std::string_view title) {
    constexpr std::size_t longest_title = 300;
    if (title.size() > longest_title)
        return {};
    const std::string name = squeezed(without_hint(title));
    Heading heading = read_name(name);
    if (is_one_of(name, {"text", "tresc", "tekst"}))
        heading.role = Role::question;
    if (heading.role == Role::question && heading.says_number && heading.label == Heading::Label::none)
        heading.role = Role::unused;

    const std::string hint = squeezed(title.substr(without_hint(title).size()));
    if (const Role hinted = read_name(hint).role;
        heading.role == Role::answer && (hinted == Role::right || hinted == Role::wrong))
        heading.role = hinted;
    heading.says_number |= is_one_of(hint, {"14", "03", "number", "numer", "onlyincludeanswernr"});
    heading.says_letter =
        contains(name + hint, "letter") || contains(name + hint, "litera") || hint == "ad" || hint == "abcd";
    return heading;
}

} // namespace millionaire::importer

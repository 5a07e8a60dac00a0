#include "rules/question.hpp"

#include "rules/wording.hpp"

#include <algorithm>
#include <numeric>

namespace millionaire {

Picks all_answers(const Question& question) {
    Picks places(question.answers.size());
    std::iota(places.begin(), places.end(), 0U);
    return places;
}

int place_among(const Picks& picks, std::size_t answer) {
    const auto found = std::ranges::find(picks, answer);
    return found == picks.end() ? 0 : static_cast<int>(found - picks.begin()) + 1;
}

bool is_playable(const Question& question, int level) {
    const std::size_t count = question.answers.size();
    if (question.text.empty() || count < 2 || count > most_answers ||
        std::ranges::any_of(question.answers, &std::string::empty))
        return false;
    if (level == ordering_level)
        return std::ranges::is_permutation(question.solution, all_answers(question));
    return question.solution.size() == 1 && question.solution.front() < count;
}

bool stays_in_order(const Question& question) {
    return !question.is_ordering() &&
           (question.keeps_order || std::ranges::any_of(question.answers, speaks_of_other_answers));
}

Question shuffled(const Question& question, kit::Random& random) {
    if (stays_in_order(question))
        return question;
    Picks moved_to = all_answers(question);
    random.shuffle(moved_to);
    Question dealt = question;
    for (std::size_t answer = 0; answer < moved_to.size(); ++answer)
        dealt.answers[moved_to[answer]] = question.answers[answer];
    for (std::size_t& answer : dealt.solution)
        answer = moved_to[answer];
    return dealt;
}

} // namespace millionaire

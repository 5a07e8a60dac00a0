#include "ui/words.hpp"

namespace millionaire {

wxString number_text(std::int64_t number) {
    if (number < 1000)
        return kit::to_wx(std::to_string(number));
    // TRANSLATORS: a number's thousands and its last three digits.
    return tr("{0},{1}", number_text(number / 1000), std::to_string(1000 + number % 1000).substr(1));
}

wxString money_text(Money money, const std::string& currency) {
    if (currency.empty())
        return tr("${0}", number_text(money));
    if (currency == "$" || currency == "£" || currency == "€" || currency == "¥") {
        // TRANSLATORS: a sum and a currency's symbol.
        return tr("{1}{0}", number_text(money), currency);
    }
    return number_text(money) + ' ' + kit::to_wx(currency);
}

wxString points_text(int points) {
    return tr("{0} points", number_text(points));
}

wxString ending_text(const Result& result) {
    switch (result.ending) {
    case Ending::won:
        return result.money == million ? tr("Won the million") : tr("Won the top prize");
    case Ending::finished:
        return tr("Played to the end");
    case Ending::wrong_answer:
        return tr("Wrong answer");
    case Ending::out_of_time:
        return tr("Out of time");
    case Ending::walked_away:
        break;
    }
    return tr("Walked away");
}

wxString result_text(const Result& result) {
    return tr("{0} and {1}", money_text(result.money, result.currency), points_text(result.points));
}

wxString letter_text(std::size_t answer) {
    return kit::to_wx(std::string(1, letter_of(answer)));
}

wxString solution_text(const Question& question) {
    wxString text = question.is_ordering() ? wxString() : letter_text(question.solution.front()) + ": ";
    for (const std::size_t answer : question.solution)
        text += kit::to_wx((answer == question.solution.front() ? "" : "  ›  ") + question.answers[answer]);
    return text;
}

wxString friend_says(const Advice& advice, const Question& question) {
    using kit::translatable;
    constexpr std::array sure{translatable("Oh, I know this one! It’s {0}: {1}. I’m certain."),
                              translatable("I was reading about this only last week. Go for {0}: {1}."),
                              translatable("Easy. It’s {0}: {1}. Dinner is on you!")};
    constexpr std::array unsure{translatable("Hmm… I think it’s {0}: {1}, but don’t hold me to it."),
                                translatable("Tricky. If I had to bet, I’d say {0}: {1}."),
                                translatable("Something tells me it’s {0}: {1}. It’s only a hunch.")};
    constexpr std::array lost{translatable("Oh dear. I’m sorry, I really don’t know."),
                              translatable("Of all the things to ask me! I have no idea."),
                              translatable("It’s on the tip of my tongue… No, it’s gone. Sorry!")};
    if (!advice.answer)
        return tr(lost[advice.wording % lost.size()]);
    const auto& lines = advice.sure ? sure : unsure;
    return tr(lines[advice.wording % lines.size()], letter_text(*advice.answer), question.answers[*advice.answer]);
}

} // namespace millionaire

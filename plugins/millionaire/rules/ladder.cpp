#include "rules/ladder.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <optional>
#include <sstream>

namespace millionaire {
namespace {

constexpr std::size_t most_digits = 12;

/// Adds `steps` rungs that climb from the sum `from` to `to`, by round sums.
void add_steps(std::vector<Rung>& rungs, Money from, const Rung& to, Money steps) {
    const Money rise = to.money - from;
    Money unit = 1;
    while (unit * 20 <= rise / steps)
        unit *= 10;
    for (Money step = 1; step < steps; ++step)
        rungs.push_back({from + rise * step / steps / unit * unit});
    rungs.push_back(to);
}

/// "1 500", "1,500" and "1.500" are one sum; "1.5" is none.
std::optional<Money> read_sum(std::string text) {
    for (std::size_t digits = 3; digits < text.size(); digits += 3) {
        const std::size_t before = text.size() - digits - 1;
        if (before > 0 && std::string_view(" ,.").find(text[before]) != std::string_view::npos)
            text.erase(before, 1);
    }
    if (text.empty() || text.size() > most_digits || text.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    return std::stoll(text);
}

} // namespace

Money Ladder::guaranteed_after(std::size_t right_answers) const {
    while (right_answers > 0 && !rungs[right_answers - 1].guaranteed)
        --right_answers;
    return won_after(right_answers);
}

Ladder classic_ladder() {
    return {{{500},
             {1'000, true},
             {2'000},
             {5'000},
             {10'000},
             {20'000},
             {40'000, true},
             {75'000},
             {125'000},
             {250'000},
             {500'000},
             {million}},
            {}};
}

Ladder fitted(const Ladder& ladder, std::size_t count) {
    Ladder made{{}, ladder.currency};
    bool passed_guarantee = false;
    for (std::size_t number = 1; number <= ladder.rungs.size(); ++number) {
        const Rung& rung = ladder.rungs[number - 1];
        passed_guarantee = passed_guarantee || rung.guaranteed;
        if (const std::size_t steps = number * count / ladder.rungs.size() - made.rungs.size(); steps > 0) {
            add_steps(made.rungs, made.won_after(made.rungs.size()), {rung.money, passed_guarantee},
                      static_cast<Money>(steps));
            passed_guarantee = false;
        }
    }
    return made;
}

std::string write_rungs(const std::vector<Rung>& rungs) {
    std::string text;
    for (const Rung& rung : rungs)
        text += (text.empty() ? "" : "\n") + std::to_string(rung.money) + (rung.guaranteed ? " *" : "");
    return text;
}

std::variant<std::vector<Rung>, LadderFault> read_rungs(const std::string& text) {
    using enum LadderFault::Kind;
    std::vector<Rung> rungs;
    std::istringstream lines(boost::replace_all_copy(text, "\u00A0", " "));
    std::size_t number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        const bool guaranteed = std::erase(line, '*') > 0;
        boost::trim(line, std::locale::classic());
        if (line.empty() && !guaranteed)
            continue;
        const std::optional<Money> sum = read_sum(line);
        if (!sum)
            return LadderFault{not_a_sum, number};
        if (*sum <= (rungs.empty() ? 0 : rungs.back().money))
            return LadderFault{not_rising, number};
        if (rungs.size() == most_written_rungs)
            return LadderFault{too_many, number};
        rungs.push_back({*sum, guaranteed});
    }
    if (rungs.empty())
        return LadderFault{empty, 1};
    return rungs;
}

} // namespace millionaire

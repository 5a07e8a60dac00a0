#include "ui/script.hpp"

#include "ui/keys.hpp"
#include "ui/words.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace millionaire {
namespace {

using namespace std::chrono_literals;
using Mark = AnswerFace::Mark;

double share_of(Millis passed, Millis whole) {
    return std::min(1.0, std::chrono::duration<double>(passed) / whole);
}

/// 0 at every whole number of beats, and `depth` half way between.
double pulse(double beats, double depth) {
    return depth * (1 - std::cos(beats * 2 * std::numbers::pi)) / 2;
}

} // namespace

bool Script::animated() const {
    return in(Phase::helping) || in(Phase::locked) || flourish() < 1;
}

double Script::played(Lifeline lifeline) const {
    return in(Phase::helping) && turn_.lifeline == lifeline ? share_of(quiz_.time_in_phase(), duration_of(lifeline))
                                                            : 1;
}

double Script::flourish() const {
    if (settled_ || in(Phase::briefing) || in(Phase::helping) || in(Phase::locked))
        return 1;
    if (in(Phase::asking))
        return turn_.lifeline ? 1 : share_of(quiz_.time_in_phase(), 450ms);
    return share_of(quiz_.time_in_phase(), ended(Ending::won) ? 6000ms : 1000ms);
}

Mood Script::mood() const {
    if (in(Phase::locked))
        return Mood::hushed;
    const bool missed = in(Phase::revealed) && !turn_.qualifying() && !turn_.right();
    if (missed || ended(Ending::wrong_answer) || ended(Ending::out_of_time))
        return Mood::defeat;
    const std::vector<Rung>& rungs = quiz_.ladder().rungs;
    if (ended(Ending::won) || (in(Phase::revealed) && !turn_.qualifying() && rungs[turn_.rung - 1].guaranteed))
        return Mood::triumph;
    const bool past_last_guarantee = !turn_.qualifying() && !quiz_.options().goes_on &&
                                     std::ranges::none_of(std::span(rungs).subspan(turn_.rung - 1), &Rung::guaranteed);
    return past_last_guarantee ? Mood::high_stakes : Mood::calm;
}

wxString Script::heading() const {
    if (turn_.qualifying())
        return quiz_.programme().has_qualifying_round ? tr("Qualifying round") : wxString();
    return tr("Question {0} of {1}, for {2}", turn_.number, quiz_.ladder().rungs.size(),
              sum(quiz_.ladder().won_after(turn_.rung)));
}

wxString Script::question() const {
    if (!in(Phase::briefing))
        return kit::to_wx(turn_.question.text);
    return quiz_.options().clock == Clock::none ? tr("There is no clock, so take your time.")
                                                : tr("Fingers ready? The clock starts when you do.");
}

wxString Script::prompt() const {
    if (quiz_.walking())
        return tr("Walk away with {0}?", winnings());
    if (in(Phase::helping))
        return tr("The clock is stopped. Any key skips.");
    if (in(Phase::locked))
        return tr("Locked in… Any key skips.");
    if (!in(Phase::asking))
        return {};
    if (turn_.complete())
        return turn_.timed ? tr("Is that final? It will be if time runs out.") : tr("Is that final?");
    const std::size_t count = turn_.question.answers.size();
    return turn_.question.is_ordering()
               ? tr("Pick them all in order: A–{0}, 1–{1} or click.", letter_text(count - 1), count)
               : tr("Choose: A–{0}, 1–{1} or click.", letter_text(count - 1), count);
}

AnswerFace Script::answer(std::size_t index) const {
    AnswerFace face{.answer = index, .text = {}, .live = quiz_.allows(pick_action(index))};
    const bool removed = place_among(turn_.removed, index) > 0;
    if (index >= turn_.question.answers.size() || (removed && played(Lifeline::fifty_fifty) >= 1)) {
        face.opacity = 0;
        return face;
    }
    face.text = kit::to_wx(turn_.question.answers[index]);
    if (removed)
        face.opacity = 1 - played(Lifeline::fifty_fifty);
    else if (in(Phase::asking))
        face.opacity = std::clamp(flourish() * 2.5 - 0.5 * static_cast<double>(index), 0.0, 1.0);

    if (const int place = place_among(turn_.picks, index)) {
        face.mark = Mark::chosen;
        face.place = turn_.question.is_ordering() ? place : 0;
        face.flash = in(Phase::locked) ? pulse(std::chrono::duration<double>(quiz_.time_in_phase()).count(), 0.45) : 0;
    }
    if (talking())
        mark_solution(face);
    return face;
}

void Script::mark_solution(AnswerFace& face) const {
    const int right_place = place_among(turn_.question.solution, face.answer);
    if (turn_.question.is_ordering()) {
        face.mark = face.place == right_place ? Mark::right : Mark::wrong;
        face.place = right_place;
    } else if (right_place > 0) {
        face.mark = Mark::right;
        face.flash = pulse(flourish() * 2, 0.75);
    } else if (face.mark == Mark::chosen) {
        face.mark = Mark::wrong;
    }
}

LifelineFace Script::lifeline(Lifeline which) const {
    return {which, lifeline_caption(which), quiz_.allows(lifeline_action(which)), quiz_.used(which), played(which) < 1};
}

BannerFace Script::briefing() const {
    const bool timed = quiz_.options().clock != Clock::none;
    wxString plan =
        kit::tr_count("{0} question lies ahead.", "{0} questions lie ahead.", std::ssize(quiz_.ladder().rungs));
    if (quiz_.programme().has_qualifying_round)
        plan = timed ? tr("First, put things in order within 15 seconds.") : tr("First, put things in order.");
    return {tr("Welcome to the studio"),
            colours::sky,
            tr("Play for {0}", sum(quiz_.ladder().rungs.back().money)),
            plan,
            timed ? tr("The sooner you are right, the more points you earn.")
                  : tr("The later the question, the more points it earns."),
            {}};
}

BannerFace Script::banner() const {
    if (in(Phase::briefing))
        return briefing();
    BannerFace face{tr("Right! +{0}", points_text(turn_.points())),
                    colours::green,
                    winnings(),
                    solution_text(turn_.question),
                    kit::to_wx(turn_.question.explanation),
                    {}};
    if (const std::optional<Result>& result = quiz_.result()) {
        face.headline = tr("{0}. You take home", ending_text(*result));
        face.colour = ended(Ending::walked_away) || ended(Ending::finished) ? colours::sky : colours::red;
        face.prize = sum(result->money);
    } else if (turn_.qualifying() && turn_.right()) {
        face.headline = tr("The right order!");
        face.prize = '+' + points_text(turn_.points());
    } else if (turn_.qualifying()) {
        face.headline =
            turn_.complete() ? tr("Not that order, but the game goes on") : tr("Out of time, but the game goes on");
        face.colour = colours::red;
        face.prize = points_text(0);
    } else if (!turn_.right()) {
        face.headline = turn_.complete() ? tr("Wrong, but the game goes on") : tr("Out of time, but the game goes on");
        face.colour = colours::red;
    } else if (mood() == Mood::triumph) {
        face.prize = tr("{0} guaranteed", winnings());
    }
    if (ended(Ending::won)) {
        face.headline =
            quiz_.ladder().rungs.back().money >= million ? tr("You are a millionaire!") : tr("You win the top prize!");
        face.colour = colours::white;
        face.confetti = flourish();
    }
    return face;
}

ButtonFace Script::confirm_button() const {
    const auto golden = [](const wxString& text) { return ButtonFace{text, true, true}; };
    if (quiz_.walking())
        return golden(tr("Walk away (Enter)"));
    if (in(Phase::briefing))
        return golden(tr("Begin (Enter)"));
    if (in(Phase::revealed))
        return golden(turn_.qualifying() ? tr("First question (Enter)") : tr("Next question (Enter)"));
    if (in(Phase::over))
        return golden(tr("Scoreboard (Enter)"));
    return {tr("Final answer (Enter)"), quiz_.allows(Action::confirm), true};
}

ButtonFace Script::back_button() const {
    if (quiz_.walking())
        return {tr("Stay (Esc)")};
    if (in(Phase::briefing))
        return {tr("Menu (Esc)")};
    return in(Phase::asking) && !turn_.picks.empty() ? ButtonFace{tr("Undo (Esc)")} : ButtonFace{{}, false};
}

LadderFace Script::ladder() const {
    const Ladder& whole = quiz_.ladder();
    const std::size_t right = quiz_.right_answers();
    const std::size_t lit = lit_rung();
    const std::size_t shown = std::min(whole.rungs.size(), LadderFace::most_rungs);
    const std::size_t below = std::min(lit - std::min(lit, shown / 2), whole.rungs.size() - shown);
    const auto part = std::span(whole.rungs).subspan(below, shown);
    const wxString guaranteed = sum(whole.guaranteed_after(right));
    const bool counts = quiz_.options().goes_on;
    const wxString tally = tr("Right answers: {0}", right);
    return {{{part.begin(), part.end()}, whole.currency},
            below,
            whole.rungs.size() - below - shown,
            right,
            lit,
            quiz_.points(),
            counts ? tally : tr("Guaranteed: {0}", guaranteed),
            counts ? tally : tr("Reached {0}, guaranteed {1}", winnings(), guaranteed)};
}

std::size_t Script::lit_rung() const {
    const std::optional<Result>& result = quiz_.result();
    std::size_t rung = result ? quiz_.right_answers() : turn_.rung;
    while (result && rung > 0 && quiz_.ladder().won_after(rung) != result->money)
        --rung;
    return rung;
}

wxString Script::sum(Money money) const {
    return money_text(money, quiz_.ladder().currency);
}

wxString Script::winnings() const {
    return sum(quiz_.ladder().won_after(quiz_.right_answers()));
}

} // namespace millionaire

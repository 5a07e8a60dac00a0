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
    if (ended(Ending::wrong_answer) || ended(Ending::out_of_time))
        return Mood::defeat;
    const std::vector<Rung>& rungs = quiz_.ladder().rungs;
    if (ended(Ending::won) || (in(Phase::revealed) && !turn_.qualifying() && rungs[turn_.number - 1].guaranteed))
        return Mood::triumph;
    const bool past_last_guarantee =
        !turn_.qualifying() && std::ranges::none_of(std::span(rungs).subspan(turn_.number - 1), &Rung::guaranteed);
    return past_last_guarantee ? Mood::high_stakes : Mood::calm;
}

wxString Script::heading() const {
    if (turn_.qualifying())
        return tr("Qualifying round");
    return tr("Question {0} of {1}, for {2}", turn_.number, quiz_.ladder().rungs.size(),
              money_text(quiz_.ladder().won_after(turn_.number)));
}

wxString Script::question() const {
    return in(Phase::briefing) ? tr("Fingers ready? The clock starts when you do.") : kit::to_wx(turn_.question.text);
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
        return tr("Is that final? It will be if time runs out.");
    return turn_.qualifying() ? tr("Pick all four in order: A–D, 1–4 or click.") : tr("Choose: A–D, 1–4 or click.");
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
        face.place = turn_.qualifying() ? place : 0;
        face.flash = in(Phase::locked) ? pulse(std::chrono::duration<double>(quiz_.time_in_phase()).count(), 0.45) : 0;
    }
    if (talking())
        mark_solution(face);
    return face;
}

void Script::mark_solution(AnswerFace& face) const {
    const int right_place = place_among(turn_.question.solution, face.answer);
    if (turn_.qualifying()) {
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

BannerFace Script::banner() const {
    if (in(Phase::briefing)) {
        return {tr("Welcome to the studio"),
                colours::sky,
                tr("Play for {0}", money_text(quiz_.ladder().rungs.back().money)),
                tr("First, put four things in order within 15 seconds."),
                tr("The sooner you are right, here and at every question, the more points you earn."),
                {}};
    }
    BannerFace face{tr("Right! +{0}", points_text(turn_.points())),
                    colours::green,
                    winnings(),
                    solution_text(turn_.question),
                    kit::to_wx(turn_.question.explanation),
                    {}};
    if (const std::optional<Result>& result = quiz_.result()) {
        face.headline = tr("{0}. You take home", ending_text(result->ending));
        face.colour = ended(Ending::walked_away) ? colours::sky : colours::red;
        face.prize = money_text(result->money);
    } else if (turn_.qualifying() && turn_.right()) {
        face.headline = tr("The right order!");
        face.prize = '+' + points_text(turn_.points());
    } else if (turn_.qualifying()) {
        face.headline =
            turn_.complete() ? tr("Not that order, but the game goes on") : tr("Out of time, but the game goes on");
        face.colour = colours::red;
        face.prize = points_text(0);
    } else if (mood() == Mood::triumph) {
        face.prize = tr("{0} guaranteed", winnings());
    }
    if (ended(Ending::won)) {
        face.headline = tr("You are a millionaire!");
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

std::size_t Script::lit_rung() const {
    const std::optional<Result>& result = quiz_.result();
    std::size_t rung = result ? quiz_.right_answers() : turn_.number;
    while (result && rung > 0 && quiz_.ladder().won_after(rung) != result->money)
        --rung;
    return rung;
}

wxString Script::winnings() const {
    return money_text(quiz_.ladder().won_after(quiz_.right_answers()));
}

} // namespace millionaire

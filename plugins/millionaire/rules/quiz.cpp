#include "rules/quiz.hpp"

namespace millionaire {
namespace {

using namespace std::chrono_literals;

constexpr Millis time_for_question = 30s;
constexpr std::array lifelines{Lifeline::fifty_fifty, Lifeline::phone, Lifeline::audience};

std::optional<Lifeline> lifeline_of(Action action) {
    for (const Lifeline lifeline : lifelines) {
        if (lifeline_action(lifeline) == action)
            return lifeline;
    }
    return std::nullopt;
}

Picks wrong_in_play(const Turn& turn) {
    Picks wrong = all_answers(turn.question);
    std::erase_if(
        wrong, [&](std::size_t answer) { return answer == turn.question.solution.front() || !turn.in_play(answer); });
    return wrong;
}

} // namespace

Action lifeline_action(Lifeline lifeline) {
    return std::array{Action::fifty_fifty, Action::phone, Action::audience}[static_cast<std::size_t>(lifeline)];
}

Millis duration_of(Lifeline lifeline) {
    return std::array{900ms, 5500ms, 3500ms}[static_cast<std::size_t>(lifeline)];
}

Quiz::Quiz(Programme programme, RoomOptions options, std::uint64_t seed)
    : programme_(std::move(programme)), options_(std::move(options)), dealer_(seed) {
    // Where nothing can be lost, no sum is safer than another.
    for (Rung& rung : ladder_.rungs)
        rung.guaranteed = rung.guaranteed && !options_.goes_on;
}

void Quiz::advance(Millis now) {
    // Each deadline is met at its own time, however late the caller looks.
    for (std::optional<Millis> due = deadline(); due && *due <= now; due = deadline()) {
        move_to(*due);
        finish_phase();
    }
    move_to(now);
}

void Quiz::act(Action action, Millis now) {
    advance(now);
    if (phase_ == Phase::helping || phase_ == Phase::locked)
        return finish_phase();
    if (!allows(action))
        return;
    if (action == Action::confirm)
        return confirm();
    if (action == Action::back)
        return back();

    walking_ = action == Action::walk_away;
    if (walking_ && phase_ == Phase::asking)
        turn_.picks.clear();
    else if (const std::optional<Lifeline> lifeline = lifeline_of(action))
        use(*lifeline);
    else if (!walking_)
        pick(static_cast<std::size_t>(action));
}

void Quiz::count_hands(Votes hands, Millis now) {
    advance(now);
    for (std::size_t answer = 0; answer < hands.size(); ++answer)
        hands[answer] = turn_.in_play(answer) ? hands[answer] : 0;
    if (!allows(Action::audience) || hands == Votes{})
        return;
    turn_.votes = share_of_hands(hands);
    begin_helping(Lifeline::audience);
}

void Quiz::leave(Millis now) {
    advance(now);
    if (phase_ == Phase::locked)
        judge();
    if (phase_ != Phase::briefing && phase_ != Phase::over)
        end(Ending::walked_away);
}

std::optional<Millis> Quiz::deadline() const {
    if (phase_ == Phase::asking && turn_.timed)
        return now_ + turn_.time_left;
    if (phase_ == Phase::helping && turn_.lifeline)
        return phase_began_ + duration_of(*turn_.lifeline);
    if (phase_ == Phase::locked)
        return phase_began_ + 1000ms + 250ms * turn_.level;
    return std::nullopt;
}

bool Quiz::allows(Action action) const {
    const bool asking = phase_ == Phase::asking;
    if (action == Action::skip)
        return false;
    if (action == Action::walk_away || action == Action::back)
        return asking || phase_ == Phase::revealed;
    if (action == Action::confirm)
        return asking ? walking_ || turn_.complete() : phase_ == Phase::briefing || phase_ == Phase::revealed;
    if (const std::optional<Lifeline> lifeline = lifeline_of(action)) {
        return asking && !turn_.question.is_ordering() && !used(*lifeline) &&
               (lifeline != Lifeline::fifty_fifty || wrong_in_play(turn_).size() > 1);
    }
    const auto answer = static_cast<std::size_t>(action);
    return asking && turn_.in_play(answer) && place_among(turn_.picks, answer) == 0;
}

void Quiz::enter(Phase phase) {
    phase_ = phase;
    phase_began_ = now_;
    walking_ = false;
}

void Quiz::move_to(Millis now) {
    if (phase_ == Phase::asking && turn_.timed)
        turn_.time_left -= now - now_;
    now_ = now;
}

void Quiz::finish_phase() {
    if (phase_ == Phase::helping)
        enter(Phase::asking);
    else if (phase_ == Phase::asking && turn_.complete())
        enter(Phase::locked); // What is chosen when time runs out is final.
    else
        judge();
}

void Quiz::ask(std::size_t number) {
    turn_ = {};
    turn_.number = number;
    turn_.timed = options_.clock != Clock::none;
    if (!turn_.qualifying()) {
        turn_.rung = right_answers_ + 1;
        turn_.level = static_cast<int>((number * top_level - 1) / programme_.length) + 1;
        turn_.time_left = turn_.time_allowed = time_for_question;
    }
    turn_.question = shuffled(programme_.question(number), dealer_);
    enter(Phase::asking);
}

void Quiz::pick(std::size_t answer) {
    if (!turn_.question.is_ordering())
        turn_.picks.clear();
    turn_.picks.push_back(answer);
}

void Quiz::use(Lifeline lifeline) {
    const Puzzle puzzle{turn_.level, turn_.question.solution.front(), wrong_in_play(turn_)};
    if (lifeline == Lifeline::fifty_fifty)
        turn_.removed = fifty_fifty(puzzle, helpers_);
    else if (lifeline == Lifeline::phone)
        turn_.advice = phone_friend(puzzle, helpers_);
    else
        turn_.votes = ask_audience(puzzle, helpers_);
    begin_helping(lifeline);
}

void Quiz::begin_helping(Lifeline lifeline) {
    // So that an Enter meant to skip the lifeline, and pressed too late, makes no answer final.
    turn_.picks.clear();
    turn_.lifeline = lifeline;
    used_.insert(lifeline);
    enter(Phase::helping);
}

void Quiz::confirm() {
    if (walking_)
        end(Ending::walked_away);
    else if (phase_ == Phase::asking)
        enter(Phase::locked);
    else
        ask(phase_ == Phase::briefing && programme_.has_qualifying_round ? 0 : turn_.number + 1);
}

void Quiz::back() {
    if (phase_ == Phase::asking && !turn_.picks.empty())
        turn_.picks.pop_back();
    else
        walking_ = !walking_;
}

void Quiz::judge() {
    if (turn_.right()) {
        points_ += turn_.points();
        right_answers_ = turn_.rung;
    }
    if (!turn_.right() && !turn_.qualifying() && !options_.goes_on)
        end(turn_.complete() ? Ending::wrong_answer : Ending::out_of_time);
    else if (turn_.number == programme_.length)
        end(right_answers_ == programme_.length ? Ending::won : Ending::finished);
    else
        enter(Phase::revealed);
}

void Quiz::end(Ending ending) {
    const bool lost = ending == Ending::wrong_answer || ending == Ending::out_of_time;
    result_ = {points_, lost ? ladder_.guaranteed_after(right_answers_) : ladder_.won_after(right_answers_), ending,
               ladder_.currency};
    enter(Phase::over);
}

} // namespace millionaire

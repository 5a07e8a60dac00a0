#include "ui/stage.hpp"

#include "ui/keys.hpp"
#include "ui/room/hands_dialog.hpp"
#include "ui/words.hpp"

#include <wx/toplevel.h>

#include <algorithm>

namespace millionaire {
namespace {

constexpr Millis animation_step(16);
/// The clock's ring moves by about a pixel in this time.
constexpr Millis clock_step(50);
constexpr double stage_width = 920;

} // namespace

Stage::Stage(wxWindow* parent, Quiz quiz, Handlers handlers)
    : Scene(parent, stage_width / 2), quiz_(std::move(quiz)), handlers_(std::move(handlers)) {
    constexpr auto focusable = kit::Canvas::Keys::takes;
    heading_ = new Sign<TextFace>(this, {100, 356, 720, 32});
    question_ = new Sign<QuestionFace>(this, {0, 390, stage_width, 108}, {}, focusable);
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        const Box place(index % 2 == 0 ? 0 : stage_width / 2, index < 2 ? 508 : 578, stage_width / 2, 64);
        answers_[index] = new Control<AnswerFace>(this, place, doing(pick_action(index)));
    }
    confirm_ = new Control<ButtonFace>(this, {610, 658, 290, 48}, doing(Action::confirm));
    back_ = new Control<ButtonFace>(this, {432, 660, 170, 44}, doing(Action::back));
    for (std::size_t index = 0; index < lifelines_.size(); ++index) {
        const Box place(18 + 136 * static_cast<double>(index), 16, 132, 80);
        lifelines_[index] =
            new Control<LifelineFace>(this, place, doing(lifeline_action(static_cast<Lifeline>(index))));
    }
    pause_ = new Control<ButtonFace>(this, {476, 22, 196, 44}, [this] { toggle_pause(); });
    walk_ = new Control<ButtonFace>(this, {680, 22, 220, 44}, doing(Action::walk_away));
    banner_ = new Sign<BannerFace>(this, {60, 108, 800, 236}, {}, focusable);
    friend_ = new Sign<FriendFace>(this, {22, 108, 320, 236}, {}, focusable);
    audience_ = new Sign<AudienceFace>(this, {578, 108, 320, 236}, {}, focusable);
    clock_ = new Sign<ClockFace>(this, {360, 114, 200, 230});
    ladder_ = new Sign<LadderFace>(this, {stage_width, 16, 264, 690});
    prompt_ = new Sign<TextFace>(this, {26, 656, 402, 52});
    parent->Bind(wxEVT_ACTIVATE, &Stage::on_activate, this);
    time_.start();
    follow(true);
}

bool Stage::take_key(int key) {
    const bool presses = (key == WXK_RETURN || key == WXK_SPACE) && control_is_ready();
    if (presses || key == WXK_TAB)
        return false;
    if (is_pause_key(key) && can_pause())
        toggle_pause();
    else if (!move_among_answers(key))
        act(action_of(key));
    return true;
}

void Stage::leave() {
    quiz_.leave(time_.running() ? time_.elapsed() : quiz_.now());
    report_ending();
}

void Stage::act(Action action) {
    if (polling_)
        return;
    if (action == Action::audience && quiz_.options().real_audience && quiz_.allows(action))
        return poll_the_room();
    const bool goes_on = action == Action::confirm && quiz_.phase() == Phase::over;
    const bool goes_back = action == Action::back && (quiz_.phase() == Phase::over || quiz_.phase() == Phase::briefing);
    if (goes_on || goes_back) {
        // Later, because a dialog opened from inside Windows' keyboard hook would get this key too.
        if (const std::function<void()> done = std::exchange(handlers_.done, nullptr))
            GetParent()->CallAfter(done);
        return;
    }
    time_.start();
    settled_ = true;
    quiz_.act(action, time_.elapsed());
    follow(true);
}

void Stage::tick() {
    phase_is_new_ = false;
    quiz_.advance(time_.elapsed());
    // Taking the focus would pull the player back from another program.
    follow(static_cast<wxTopLevelWindow*>(wxGetTopLevelParent(this))->IsActive());
}

void Stage::on_activate(wxActivateEvent& event) {
    event.Skip();
    // The widget that had the focus may have been hidden meanwhile, and keys would then go nowhere.
    if (event.GetActive() && focus_is_behind_)
        follow(true);
}

void Stage::on_wake() {
    // A new phase may repaint the whole window, which on a struggling machine makes its first tick late too.
    if (phase_is_new_)
        return tick();
    time_.stop_at(quiz_.now());
    settled_ = true;
    follow(false);
}

bool Stage::can_pause() const {
    return quiz_.options().clock == Clock::pausable && quiz_.phase() == Phase::asking;
}

void Stage::toggle_pause() {
    if (time_.running())
        stop_clock();
    else
        time_.start();
    follow(true);
}

void Stage::stop_clock() {
    quiz_.advance(time_.elapsed());
    settled_ = true;
    // Time may have just run out.
    if (quiz_.phase() == Phase::asking)
        time_.stop_at(quiz_.now());
}

void Stage::poll_the_room() {
    stop_clock();
    polling_ = quiz_.allows(Action::audience);
    follow(true);
    if (!polling_)
        return;
    // Later, for the same reason as in act().
    CallAfter([this] {
        // Above the question, which the room must still see.
        quiz_.count_hands(ask_for_hands(this, banner_->GetScreenRect(), quiz_.turn()), quiz_.now());
        polling_ = false;
        time_.start();
        follow(true);
    });
}

void Stage::follow(bool may_take_focus) {
    soundtrack_.follow(quiz_, !time_.running());
    report_ending();
    const Moment moment{quiz_.phase(), quiz_.turn().picks, quiz_.walking()};
    const Moment before = std::exchange(moment_, moment);
    if (moment.phase != before.phase) {
        settled_ = false;
        phase_is_new_ = true;
    }

    const Script script(quiz_, settled_);
    show_faces(script);
    focus_is_behind_ = focus_is_behind_ || moment != before;
    if (may_take_focus && std::exchange(focus_is_behind_, false))
        centre_of_attention(script)->SetFocus();

    if (time_.running() && (script.animated() || quiz_.deadline()))
        alarm_.set(script.animated() ? animation_step : clock_step);
    else
        alarm_.cancel();
}

void Stage::show_faces(const Script& script) {
    const Turn& turn = quiz_.turn();
    const bool paused = !time_.running() && !script.talking() && turn.timed;
    set_mood(script.mood());
    heading_->show({script.heading(), 20, colours::gold, true});
    question_->show({script.question()});
    for (std::size_t index = 0; index < answers_.size(); ++index)
        answers_[index]->show(script.answer(index));
    for (std::size_t index = 0; index < lifelines_.size(); ++index)
        lifelines_[index]->show(script.lifeline(static_cast<Lifeline>(index)));
    confirm_->show(script.confirm_button());
    back_->show(script.back_button());
    walk_->show({tr("Walk away (W)"), quiz_.allows(Action::walk_away), quiz_.walking()});
    if (quiz_.options().clock == Clock::pausable)
        pause_->show({tr("Pause (S)"), can_pause(), paused});
    else
        pause_->Hide();
    ladder_->show(script.ladder());
    prompt_->show({prompt(script, paused), 18, colours::white, false, kit::Align::left});

    if (script.talking())
        banner_->show(script.banner());
    else
        clock_->show({turn.time_left, turn.time_allowed, turn.multiplier(), turn.points(),
                      quiz_.phase() == Phase::asking && !paused, turn.timed});
    if (turn.advice)
        friend_->show({friend_says(*turn.advice, turn.question), script.played(Lifeline::phone)});
    if (turn.votes)
        audience_->show({*turn.votes, turn.question.answers.size(), script.played(Lifeline::audience)});
    banner_->Show(script.talking());
    clock_->Show(!script.talking() && !polling_);
    friend_->Show(!script.talking() && turn.advice);
    audience_->Show(!script.talking() && turn.votes);
}

wxString Stage::prompt(const Script& script, bool paused) const {
    if (polling_)
        return tr("Hands up, please!");
    return paused ? tr("Paused. Any key starts the clock again.") : script.prompt();
}

void Stage::report_ending() {
    const std::optional<Result>& result = quiz_.result();
    if (result && !std::exchange(reported_, true))
        handlers_.ended(*result);
}

wxWindow* Stage::centre_of_attention(const Script& script) const {
    const Turn& turn = quiz_.turn();
    if (quiz_.walking())
        return confirm_;
    if (script.talking())
        return banner_;
    if (!turn.picks.empty())
        return answers_[turn.picks.back()];
    if (turn.lifeline == Lifeline::phone)
        return friend_;
    return turn.lifeline == Lifeline::audience ? static_cast<wxWindow*>(audience_) : question_;
}

bool Stage::control_is_ready() const {
    const auto ready = [](const auto* control) { return control->ready(); };
    return std::ranges::any_of(answers_, ready) || std::ranges::any_of(lifelines_, ready) ||
           std::ranges::any_of(std::array{confirm_, back_, pause_, walk_}, ready);
}

bool Stage::move_among_answers(int key) {
    const auto from = static_cast<std::size_t>(std::ranges::find(answers_, FindFocus()) - answers_.begin());
    const std::optional<std::size_t> beside = answer_beside(from, key);
    if (!beside || quiz_.phase() != Phase::asking || !time_.running())
        return false;
    const std::size_t last = quiz_.turn().question.answers.size() - 1;
    answers_[from < answers_.size() ? std::min(*beside, last) : 0]->SetFocus();
    return true;
}

std::function<void()> Stage::doing(Action action) {
    return [this, action] { act(action); };
}

} // namespace millionaire

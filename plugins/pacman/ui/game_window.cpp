#include "ui/game_window.hpp"

#include "ui/sounds.hpp"
#include "ui/theme.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/speaker.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

namespace pacman {

GameWindow::GameWindow(const State& state, const Keymap& keymap, std::int64_t best_score, std::function<void()> on_end)
    : wxFrame(nullptr, wxID_ANY, "Pacman: " + options_text(state.options)), keymap_(keymap), best_score_(best_score),
      on_end_(std::move(on_end)), shown_(state),
      stage_(new kit::Stage(this, std::bind_front(&GameWindow::direct, this), true)),
      engine_(state, {.ticked =
                          [this](const State&) {
                              // A window that falls behind skips frames; the game keeps its pace.
                              if (!frame_is_queued_.exchange(true))
                                  CallAfter(&GameWindow::follow_engine);
                          },
                      .overslept = [this] { CallAfter([this] { set_paused(true); }); }}) {
    wxFrame::SetBackgroundColour(look().background);
    kit::centre_on(kit::current_screen(), *this, {std::max(800, 22 * state.maze.size.x), 900});
    wxFrame::SetMinClientSize(kit::dip(*this, {520, 480}));
    kit::set_icon(*this, kit::svg("icon.svg"));
    kit::allow_full_screen(*this);
    kit::on_key(*this, WXK_ESCAPE, [this] { end(); });
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { end(); });
    Bind(wxEVT_ACTIVATE, &GameWindow::on_activate, this);
    stage_->Bind(wxEVT_KEY_DOWN, &GameWindow::on_key_down, this);
    stage_->Bind(wxEVT_KEY_UP, &GameWindow::on_key_up, this);
    stage_->SetFocus();
    kit::play_sound("ready");
    announce();
    CallAfter(&GameWindow::follow_engine);
}

GameWindow::~GameWindow() {
    Unbind(wxEVT_ACTIVATE, &GameWindow::on_activate, this);
}

State GameWindow::stop() {
    stopped_ = true;
    kit::play_music();
    engine_.pause();
    return engine_.latest();
}

void GameWindow::end() {
    if (!stopped_)
        on_end_();
}

void GameWindow::on_key_down(wxKeyEvent& event) {
    const std::optional<Action> action = keymap_.action_of(event);
    if (event.HasModifiers() || (!action && kit::key_of(event) != WXK_RETURN))
        event.Skip();
    else if (!kit::is_repeat(event))
        act(action.value_or(Action::pause));
}

void GameWindow::on_key_up(wxKeyEvent& event) {
    event.Skip();
    if (const std::optional<Action> action = keymap_.action_of(event); action && action != Action::pause) {
        std::erase(held_, directions[slot(*action)]);
        hold(std::nullopt);
    }
}

void GameWindow::on_activate(wxActivateEvent& event) {
    event.Skip();
    if (event.GetActive())
        return;
    held_.clear(); // Their releases will go elsewhere.
    hold(std::nullopt);
    set_paused(true);
}

void GameWindow::act(Action action) {
    if (action == Action::pause)
        return set_paused(!paused_ || shown_.phase == Phase::ready);
    hold(directions[slot(action)]);
    engine_.press(directions[slot(action)]);
    set_paused(false);
}

/// Adds a key that is down, if any, and tells the engine the latest of them.
void GameWindow::hold(std::optional<Direction> direction) {
    if (direction)
        held_.push_back(*direction);
    engine_.hold(held_.empty() ? std::nullopt : std::optional(held_.back()));
}

void GameWindow::set_paused(bool paused) {
    if (stopped_ || std::exchange(paused_, paused) == paused)
        return;
    if (paused)
        engine_.pause();
    else
        engine_.resume();
    show_latest();
    if (paused && shown_.phase == Phase::playing)
        kit::play_sound("pause");
    announce();
}

/// Every state that is seen and heard passes through here.
void GameWindow::show_latest() {
    const State before = std::exchange(shown_, engine_.latest());
    play_changes(before, shown_);
    play_music_for(shown_, paused_);
    stage_->next_frame();
}

void GameWindow::follow_engine() {
    frame_is_queued_ = false;
    if (stopped_)
        return;
    show_latest();
    if (std::pair now(shown_.phase, shown_.play_ticks / ticks_a_second); std::exchange(announced_, now) != now)
        announce();
    if (shown_.phase == Phase::over)
        end();
}

void GameWindow::direct(kit::Scene& scene, const wxSize& size) {
    if (const std::pair wanted(size, stage_->scale()); !hud_ || !board_ || wanted != laid_out_for_) {
        laid_out_for_ = wanted;
        hud_.emplace(size, stage_->scale(), keymap_.summary());
        board_.emplace(hud_->board_area(), shown_.maze.size);
    }
    board_->draw(scene, shown_);
    hud_->draw(scene, shown_, best_score_);
    if (const std::optional<Notice> card = notice())
        hud_->draw_notice(scene, shown_, *card, board_->bounds());
}

std::optional<Notice> GameWindow::notice() const {
    using kit::tr;
    if (shown_.phase == Phase::ready)
        return Notice{tr("Level {0}: ready!", shown_.level), tr("Press a direction key")};
    if (shown_.phase == Phase::over)
        return Notice{tr("Game over"), result_text(shown_)};
    if (paused_)
        return Notice{tr("Paused"), tr("Press a direction key to go on")};
    return std::nullopt;
}

void GameWindow::announce() {
    const std::optional<Notice> card = notice();
    kit::describe(*stage_, kit::Role::text,
                  (card ? card->heading + ' ' + card->advice + ". " : wxString()) + status_text(shown_));
}

} // namespace pacman

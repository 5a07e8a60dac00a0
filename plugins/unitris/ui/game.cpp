// Joins the rules to the well: input and deadlines go into the round, and the window follows it.
#include "kit/ui/game.hpp"

#include "rules/arcade.hpp"
#include "rules/classic.hpp"
#include "ui/scorekeeper.hpp"
#include "ui/sounds.hpp"
#include "ui/well_window.hpp"
#include "ui/words.hpp"

#include "kit/base/stopwatch.hpp"
#include "kit/ui/gamepads.hpp"
#include "kit/ui/presence.hpp"
#include "kit/ui/speaker.hpp"

namespace unitris {
namespace {

std::optional<Control> control_of(Action action) {
    switch (action) {
    case Action::left:
        return Control::left;
    case Action::right:
        return Control::right;
    case Action::down:
        return Control::soft_drop;
    case Action::drop:
        return Control::hard_drop;
    default:
        return std::nullopt;
    }
}

class UnitrisGame : public kit::Game {
public:
    UnitrisGame() {
        window_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
        window_->Bind(wxEVT_ICONIZE, [this](wxIconizeEvent& event) {
            event.Skip();
            if (event.IsIconized())
                pause();
        });
        window_->Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
            event.Skip();
            if (event.GetActive() && stage_ == Stage::paused)
                presence_.watch();
        });
        show_opening();
        window_->show_focused();
        window_->CallAfter([this] { keeper_.tell_troubles(*window_, window_->look()); });
    }

    ~UnitrisGame() override {
        if (stage_ == Stage::playing || stage_ == Stage::paused)
            keeper_.record(mode_, round_->result());
        stage_ = Stage::ended; // The window loses its focus as it goes, and must find no game to tell.
    }

private:
    enum class Stage { opening, playing, paused, ended };

    WellWindow::Handlers handlers() {
        return {.press = [this](Action action) { press(action); },
                .release =
                    [this](Action action) {
                        if (const std::optional<Control> control = control_of(action))
                            play([&] { round_->release(*control); });
                    },
                .grab = [this](Cell cell) { play([&] { round_->grab(cell); }); },
                .drag_to = [this](int column) { play([&] { round_->drag_to(column); }); },
                .let_go = [this] { play([&] { round_->let_go(); }); },
                .input_lost = [this] { play([&] { forget_input(); }); }};
    }

    /// In play B only pauses, so that no slip of the thumb ends a game.
    int key_for(int button) const {
        if (stage_ != Stage::playing)
            return button == DROPCADE_BUTTON_Y ? int{'H'} : WXK_NONE;
        if (button == DROPCADE_BUTTON_A)
            return WXK_SPACE;
        return button == DROPCADE_BUTTON_START || button == DROPCADE_BUTTON_B ? WXK_PAUSE : WXK_NONE;
    }

    void press(Action action) {
        if (stage_ == Stage::opening || stage_ == Stage::ended)
            return choose(action);
        const bool was_paused = stage_ == Stage::paused;
        if (was_paused)
            resume();
        if (action == Action::back)
            return play([&] { round_->end(); });
        // The key that ends a pause may steer, but nothing that can't be undone.
        if (was_paused && (action == Action::pause || action == Action::drop))
            return;
        if (action == Action::pause)
            pause();
        else if (const std::optional<Control> control = control_of(action))
            play([&] { round_->press(*control); });
    }

    /// Between games.
    void choose(Action action) {
        if (action == Action::confirm) {
            start();
        } else if (action == Action::scores) {
            keeper_.show_table(*window_, mode_, saved_);
        } else if (action == Action::back && stage_ == Stage::opening) {
            kit::quit();
        } else if (action == Action::back) {
            show_opening();
        } else if (stage_ == Stage::opening && (action == Action::left || action == Action::right)) {
            mode_ = action == Action::left ? Mode::classic : Mode::arcade;
            kit::play_sound("select");
            window_->set_mode(mode_);
            show_opening();
        }
    }

    void show_opening() {
        stage_ = Stage::opening;
        saved_.reset();
        window_->show_card(opening_card(mode_, keeper_.best(mode_)));
    }

    void start() {
        best_ = keeper_.best(mode_);
        if (mode_ == Mode::classic)
            round_ = std::make_unique<Classic>(seeds_.new_seed());
        else
            round_ = std::make_unique<Arcade>(seeds_.new_seed());
        clock_ = {};
        heard_ = {};
        kit::play_sound("start");
        resume();
    }

    void resume() {
        stage_ = Stage::playing;
        kit::play_music(mode_ == Mode::classic ? "classic" : "arcade");
        window_->show_card(std::nullopt);
        presence_.watch();
        clock_.start();
        follow_round();
    }

    /// Brings the round up to now, gives it the input, and shows what came of both.
    void play(const std::function<void()>& input) {
        if (stage_ != Stage::playing)
            return;
        // After the machine's sleep, a key can get here before the alarm does.
        if (clock_.elapsed() > round_->deadline() + std::chrono::seconds(2))
            return pause();
        round_->advance(clock_.elapsed());
        input();
        follow_round();
    }

    /// The one place where the player learns what happened in the round.
    void follow_round() {
        const Audible before = std::exchange(heard_, Audible(*round_));
        play_changes(before, heard_);
        window_->show_trace(round_->dragged() ? round_->falling() : std::nullopt);
        window_->show_scene(scene_of(*round_, best_));
        if (round_->over())
            return finish();
        constexpr Millis frame(16);
        const auto* arcade = dynamic_cast<const Arcade*>(round_.get());
        const Millis wait = round_->deadline() - clock_.elapsed();
        alarm_.set(arcade != nullptr && arcade->clearing() ? std::min(wait, frame) : wait);
    }

    void forget_input() {
        round_->release_all();
        round_->let_go();
    }

    void pause() {
        if (stage_ != Stage::playing)
            return;
        stage_ = Stage::paused;
        kit::play_music();
        kit::play_sound("pause");
        alarm_.cancel();
        clock_.stop_at(round_->now());
        forget_input();
        window_->show_trace(std::nullopt);
        window_->show_card(pause_card(mode_, round_->result()));
    }

    void step_aside() {
        pause();
        window_->Iconize();
    }

    void finish() {
        stage_ = Stage::ended;
        alarm_.cancel();
        presence_.stop();
        kit::play_music();
        saved_ = keeper_.record(mode_, round_->result());
        kit::play_sound(best_ && saved_ && saved_->rank == 1 ? "record" : "over");
        window_->show_card(result_card(mode_, round_->result(), keeper_.table(mode_), saved_));
        if (mode_ == Mode::arcade && saved_)
            keeper_.ask_name(*window_, window_->look(), round_->result(), *saved_);
        keeper_.tell_troubles(*window_, window_->look());
    }

    kit::Speaker speaker_;
    kit::Gamepads gamepads_{
        {.unplugged = [this] { pause(); }, .key_for = [this](int button) { return key_for(button); }}};
    Scorekeeper keeper_{kit::data_folder()};
    kit::Random seeds_{kit::host().seed};
    Mode mode_ = keeper_.last_mode();
    Stage stage_ = Stage::opening;

    std::unique_ptr<Round> round_;
    std::optional<Result> best_; ///< From before this round.
    std::optional<Saved> saved_;
    Audible heard_;
    kit::Stopwatch clock_;
    kit::Alarm alarm_{[this] { play([] {}); }, [this] { pause(); }};

    kit::Owned<WellWindow> window_ = kit::make_window<WellWindow>(mode_, handlers());
    kit::Presence presence_{*window_, [this] { step_aside(); }};
};

} // namespace
} // namespace unitris

DROPCADE_GAME("unitris", unitris::UnitrisGame)

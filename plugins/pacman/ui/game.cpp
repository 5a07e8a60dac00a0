// Leads from the menu to a game and back, and stores what a game leaves behind.
#include "kit/ui/game.hpp"

#include "store/saved_games.hpp"
#include "ui/game_window.hpp"
#include "ui/menu/menu_window.hpp"
#include "ui/menu/pages.hpp"
#include "ui/theme.hpp"
#include "ui/words.hpp"

#include "kit/ui/dialogs.hpp"
#include "kit/ui/gamepads.hpp"
#include "kit/ui/name_dialog.hpp"
#include "kit/ui/speaker.hpp"
#include "kit/ui/translation.hpp"

namespace pacman {
namespace {

class PacmanGame : public kit::Game {
public:
    PacmanGame() {
        show_main_page();
        show_menu();
    }

    ~PacmanGame() override {
        if (window_)
            saved_games_.save(window_->stop(), continued_);
    }

private:
    void show_main_page() {
        const MainActions actions{
            .resume = [this](const State& saved) { play(saved, saved); },
            .new_game = [this] { open<NewGamePage>(options(), [this](Options chosen) { start(chosen); }); },
            .scores = [this] { show_scores(std::nullopt); },
            .help = [this] { open<HelpPage>(); },
            .keys = [this] { open<KeysPage>(keymap_); },
            .exit = kit::quit};
        menu_->turn_to(new MainPage({menu_.get(), kit::quit}, saved_games_.load(), actions));
        tell_troubles();
    }

    template <class SubPage, class... Arguments>
    void open(Arguments&&... arguments) {
        menu_->turn_to(new SubPage({menu_.get(), [this] { show_main_page(); }}, std::forward<Arguments>(arguments)...));
    }

    void show_scores(const std::optional<Entry>& newest) {
        open<ScoresPage>(ranking_, newest);
        tell_troubles();
    }

    void show_menu() {
        menu_->Show();
        menu_->Raise();
        window_.reset();
    }

    /// Later, when the window to tell them over is there.
    void tell_troubles() {
        menu_->CallAfter(
            [this] { kit::tell(front_window(), look(), kit::take_troubles(saved_games_, ranking_, settings_)); });
    }

    wxWindow* front_window() const { return window_ ? static_cast<wxWindow*>(window_.get()) : menu_.get(); }

    Options options() const {
        const auto stored = [this](const char* key, std::size_t otherwise, std::size_t count) {
            return slot(settings_.number(key, static_cast<int>(otherwise), 0, static_cast<int>(count) - 1));
        };
        return {stored("board", Options{}.board, boards.size()),
                stored("difficulty", Options{}.difficulty, difficulties.size())};
    }

    void start(Options chosen) {
        if (const std::vector<State> saved = saved_games_.load(); !saved.empty() && !give_up(saved.back()))
            return;
        if (chosen != options()) {
            settings_.set("board", static_cast<int>(chosen.board));
            settings_.set("difficulty", static_cast<int>(chosen.difficulty));
        }
        play(new_game(chosen, seeds_.new_seed()), std::nullopt);
    }

    /// False if the player would rather keep the saved game.
    bool give_up(const State& saved) {
        using kit::tr;
        enum Answer : std::size_t { rank_it, drop_it, keep_it };
        const std::size_t answer =
            kit::Question(menu_.get(), look(), tr("End the saved game?"),
                          tr("A new game takes the place of the saved one: {0}.", result_text(saved)),
                          {tr("Rank its score"), tr("Discard it"), tr("Keep it (Esc)")})
                .ask()
                .value_or(keep_it);
        if (answer == rank_it)
            rank(saved, saved);
        else if (answer == drop_it)
            saved_games_.discard(saved);
        return answer != keep_it;
    }

    void play(const State& state, const std::optional<State>& continued) {
        continued_ = continued;
        const std::vector<Entry> rivals = ranking_.entries({state.options.board, state.options.difficulty});
        window_ = kit::make_window<GameWindow>(state, keymap_, rivals.empty() ? 0 : rivals.front().score,
                                               [this] { leave_game(); });
        window_->Show();
        menu_->Hide();
    }

    void leave_game() {
        const State state = window_->stop();
        if (state.lives > 0) {
            saved_games_.save(state, continued_);
            show_main_page();
        } else {
            show_scores(rank(state, continued_));
        }
        show_menu();
    }

    /// The entry is saved before its name is asked for, so that nothing can lose it in between.
    Entry rank(const State& state, const std::optional<State>& saved) {
        using namespace std::chrono;
        Entry entry{.id = kit::fresh_seed(), // Two copies must differ, even with one seed.
                    .name = settings_.text("name", kit::to_utf8(kit::tr("Player"))),
                    .score = state.score,
                    .level = state.level,
                    .play_seconds = state.play_ticks / ticks_a_second,
                    .date = floor<std::chrono::seconds>(system_clock::now()).time_since_epoch().count(),
                    .options = state.options};
        const std::vector<Entry> rivals = ranking_.entries({state.options.board, state.options.difficulty});
        const bool is_record = !rivals.empty() && state.score > rivals.front().score;
        ranking_.put(entry);
        if (saved)
            saved_games_.discard(*saved);
        kit::report_result(result_text(state));

        const wxString heading = is_record ? kit::tr("A new best score!") : kit::tr("Game over");
        entry.name =
            kit::to_utf8(kit::ask_name(front_window(), look(), heading, result_text(state), kit::to_wx(entry.name)));
        ranking_.put(entry);
        settings_.set("name", entry.name);
        return entry;
    }

    kit::Speaker speaker_;
    kit::Gamepads gamepads_{{.unplugged = [this] {
        if (window_)
            window_->set_paused(true);
    }}};
    kit::Settings settings_{kit::data_folder()};
    Ranking ranking_{kit::data_folder()};
    SavedGames saved_games_{kit::data_folder()};
    std::optional<State> continued_; ///< The saved game that the one in the window went on from.
    Keymap keymap_{settings_};
    kit::Random seeds_{kit::host().seed};

    kit::Owned<MenuWindow> menu_ = kit::make_window<MenuWindow>();
    kit::Owned<GameWindow> window_;
};

} // namespace
} // namespace pacman

DROPCADE_GAME("pacman", pacman::PacmanGame)

// The window, the way from scene to scene, and what is stored along it.
#include "kit/ui/game.hpp"

#include "import/command.hpp"
#include "store/question_bank.hpp"
#include "ui/menus.hpp"
#include "ui/scoreboard_scene.hpp"
#include "ui/stage.hpp"
#include "ui/words.hpp"

#include "kit/ui/dialogs.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/name_dialog.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/speaker.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/app.h>
#include <wx/frame.h>

namespace millionaire {
namespace {

class MillionaireGame : public kit::Game {
public:
    MillionaireGame() {
        window_->SetBackgroundColour(colours::night);
        kit::centre_on(kit::current_screen(), *window_, {1100, 660});
        window_->SetMinClientSize(kit::dip(*window_, {600, 360}));
        kit::set_icon(*window_, kit::svg("icon.svg"));
        window_->Bind(wxEVT_CHAR_HOOK, &MillionaireGame::on_key, this);
        window_->Bind(wxEVT_SIZE, [this](wxSizeEvent&) { scene_->SetSize(window_->GetClientSize()); });
        window_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
        kit::allow_full_screen(*window_);
        show_menu();
        window_->Show();
    }

    ~MillionaireGame() override {
        if (auto* stage = dynamic_cast<Stage*>(scene_))
            stage->leave();
    }

private:
    void on_key(wxKeyEvent& event) {
        const int key = kit::key_of(event);
        const bool modifier = event.HasModifiers() || key == WXK_ALT || key == WXK_CONTROL || key == WXK_SHIFT;
        // A dialog's keys come this way too.
        if (modifier || wxGetTopLevelParent(dynamic_cast<wxWindow*>(event.GetEventObject())) != window_.get())
            return event.Skip();
        // A held key does its work once.
        event.Skip(!kit::is_repeat(event) && !scene_->take_key(key));
    }

    void change_scene(Scene* next) {
        // The old one may be in the middle of handling the key that led here.
        if (Scene* old = std::exchange(scene_, next)) {
            old->Hide();
            wxTheApp->ScheduleForDestruction(old);
        }
    }

    void show_menu() {
        change_scene(new MainMenu(window_.get(), {.start = [this] { play(); },
                                                  .scoreboard = [this] { show_scoreboard(0); },
                                                  .authors = [this] { show_authors(); }}));
    }

    void show_authors() {
        change_scene(new Authors(window_.get(), [this] { show_menu(); }));
    }

    void show_scoreboard(std::int64_t latest) {
        change_scene(new ScoreboardScene(window_.get(), scoreboard_, latest,
                                         {.play = [this] { play(); }, .back = [this] { show_menu(); }}));
        // Later, or the old scene would be destroyed behind the dialog while its button is still at work.
        window_->CallAfter([this] { tell_troubles(); });
    }

    void play() {
        if (!bank_)
            bank_ = std::make_unique<QuestionBank>(kit::data_folder(), built_in_pack(kit::assets(), kit::language()));
        bank_->prepare();
        tell_troubles();
        score_.reset();
        const Draw draw = [this](int level, std::uint64_t seed) { return bank_->draw(level, seed); };
        change_scene(
            new Stage(window_.get(), Quiz(classic_ladder(), draw, seeds_.new_seed()),
                      {.ended = [this](const Result& result) { save(result); }, .done = [this] { finish(); }}));
    }

    /// Under the last player's name for now, so that nothing can lose it while the ending is on view.
    void save(const Result& result) {
        const std::string name = scoreboard_.last_name();
        Score score{name.empty() ? kit::to_utf8(tr("Player")) : name, result,
                    std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
        score.id = scoreboard_.add(score);
        score_ = score;
        kit::report_result(result_text(result));
    }

    void finish() {
        if (!score_)
            return show_menu();
        const Score score = *score_;
        if (score.id != 0) {
            const wxString name = kit::ask_name(window_.get(), look(), ending_text(score.result.ending),
                                                result_text(score.result), kit::to_wx(score.name));
            scoreboard_.rename(score.id, kit::to_utf8(name));
        }
        show_scoreboard(score.id);
    }

    /// Only where no clock is running.
    void tell_troubles() {
        std::vector<kit::Trouble> troubles = scoreboard_.take_troubles();
        if (bank_)
            std::ranges::move(bank_->take_troubles(), std::back_inserter(troubles));
        kit::tell(window_.get(), look(), troubles);
    }

    /// On the scoreboard, M sorts by money.
    kit::Speaker speaker_{[this] { return dynamic_cast<ScoreboardScene*>(scene_) != nullptr; }};
    kit::Random seeds_{kit::host().seed};
    Scoreboard scoreboard_{kit::data_folder()};
    /// Made for the first game, so that the menu never waits for it.
    std::unique_ptr<QuestionBank> bank_;
    /// Of the game on the stage, once it has ended.
    std::optional<Score> score_;

    Scene* scene_ = nullptr;
    kit::Owned<wxFrame> window_ = kit::make_window<wxFrame>(nullptr, wxID_ANY, tr("Millionaire"));
};

} // namespace
} // namespace millionaire

DROPCADE_GAME_WITH_COMMAND("millionaire", millionaire::MillionaireGame, millionaire::importer::run_command)

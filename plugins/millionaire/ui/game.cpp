// The window, the way from scene to scene, and what is stored along it.
#include "kit/ui/game.hpp"

#include "import/command.hpp"
#include "store/question_bank.hpp"
#include "ui/errands.hpp"
#include "ui/file_drop.hpp"
#include "ui/import/actions.hpp"
#include "ui/menus.hpp"
#include "ui/packs/pack_list.hpp"
#include "ui/packs/pack_page.hpp"
#include "ui/packs/workshop.hpp"
#include "ui/room/projector.hpp"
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
        on_file_drop(*window_, [this](const std::vector<std::filesystem::path>& files) { import_files(files); });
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
        if (wxGetTopLevelParent(dynamic_cast<wxWindow*>(event.GetEventObject())) != window_.get())
            return event.Skip();
        if (key == 'V' && event.GetModifiers() == wxMOD_CONTROL && !kit::is_repeat(event))
            return paste();
        if (modifier)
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
        pack_.reset();
        change_scene(new MainMenu(window_.get(), {.start = [this] { play(); },
                                                  .scoreboard = [this] { show_scoreboard(board_of(options()), 0); },
                                                  .packs = [this] { show_packs(); },
                                                  .authors = [this] { show_authors(); }}));
    }

    void show_authors() {
        change_scene(new Authors(window_.get(), [this] { show_menu(); }));
    }

    void show_packs() {
        const std::optional<PackId> last = pack_ ? std::optional(pack_->id) : std::nullopt;
        change_scene(new PackList(window_.get(), shelf_, last,
                                  {.open = [this](PackId id) { show_pack(id); },
                                   .import = [this] { acquire([this] { return choose_and_import(window_.get()); }); },
                                   .paste = [this] { paste(); },
                                   .write = [this] { acquire([this] { return workshop_.write_new(); }); },
                                   .save_template = [this] { errands_.run([this] { save_template(window_.get()); }); },
                                   .back = [this] { show_menu(); }}));
        tell_troubles();
    }

    /// Shows them all instead if this one is gone.
    void show_pack(PackId id) {
        projector_.switch_off();
        const std::vector<Pack> packs = shelf_.packs();
        const auto found = std::ranges::find(packs, id, &Pack::id);
        if (found == packs.end() && id != built_in_id)
            return show_packs();
        const Pack pack = found == packs.end() ? Pack{built_in_id, {}, {}} : *found;
        pack_ = pack;
        const auto changing = [this, pack](auto change) -> Command {
            return [=, this] {
                errands_.run([=, this] {
                    std::invoke(change, workshop_, pack);
                    show_pack(pack.id);
                });
            };
        };
        change_scene(new PackPage(window_.get(), shelf_, pack,
                                  {.play = [this] { play(); },
                                   .set_options = changing(&Workshop::set_options),
                                   .edit = changing(&Workshop::edit),
                                   .scoreboard = [this] { show_scoreboard(board_of(options()), 0); },
                                   .rename = changing(&Workshop::rename),
                                   .export_file = changing(&Workshop::export_file),
                                   .remove = changing(&Workshop::remove),
                                   .back = [this] { show_packs(); }}));
        tell_troubles();
    }

    void show_scoreboard(const Board& board, std::int64_t latest) {
        change_scene(new ScoreboardScene(window_.get(), scoreboard_, board, latest,
                                         {.play = [this] { play(); }, .back = [this] { go_back(); }}));
        tell_troubles();
    }

    /// To where the game was started from.
    void go_back() {
        if (pack_)
            show_pack(pack_->id);
        else
            show_menu();
    }

    /// Shows the pack that `get` gives, ready to play. A game on the stage is never broken off for it.
    void acquire(const std::function<PackId()>& get) {
        errands_.run([this, get] {
            if (dynamic_cast<Stage*>(scene_) != nullptr)
                return;
            if (const PackId id = get())
                show_pack(id);
            else
                tell_troubles();
        });
    }

    void paste() {
        acquire([this] { return import_clipboard(window_.get()); });
    }

    void import_files(const std::vector<std::filesystem::path>& files) {
        acquire([this, files] {
            PackId last = 0;
            for (const std::filesystem::path& file : files) {
                const PackId id = import_file(window_.get(), file);
                if (id == 0)
                    break;
                last = id;
            }
            return last;
        });
    }

    RoomOptions options() { return pack_ ? shelf_.options(pack_->id) : RoomOptions{}; }
    Board board_of(const RoomOptions& options) const { return {pack_ ? pack_->name : "", options.change_the_game()}; }

    void play() {
        if (!bank_)
            bank_ = std::make_unique<QuestionBank>(kit::data_folder(), built_in_pack(kit::assets(), kit::language()));
        const PackId id = pack_ ? pack_->id : built_in_id;
        const RoomOptions room = options();
        Deal deal = bank_->deal(id, room, seeds_.new_seed());
        if (deal.questions.empty())
            return go_back();
        score_.reset();
        const Board board = board_of(room);
        change_scene(new Stage(window_.get(), Quiz(bank_->programme(id, std::move(deal)), room, seeds_.new_seed()),
                               {.ended = [this, board](const Result& result) { save(result, board); },
                                .done = [this, board] { finish(board); }}));
        projector_.switch_on(room.display);
        tell_troubles();
    }

    /// Under the last player's name for now, so that nothing can lose it while the ending is on view.
    void save(const Result& result, const Board& board) {
        const std::string name = scoreboard_.last_name();
        Score score{name.empty() ? kit::to_utf8(tr("Player")) : name, result,
                    std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
        score.id = scoreboard_.add(score, board);
        score_ = score;
        kit::report_result(result_text(result));
    }

    void finish(const Board& board) {
        if (!score_)
            return go_back();
        const Score score = *score_;
        if (score.id != 0) {
            const wxString name = kit::ask_name(window_.get(), look(), ending_text(score.result),
                                                result_text(score.result), kit::to_wx(score.name));
            scoreboard_.rename(score.id, kit::to_utf8(name));
        }
        show_scoreboard(board, score.id);
    }

    /// Only where no clock is running.
    void tell_troubles() {
        std::vector<kit::Trouble> troubles = scoreboard_.take_troubles();
        std::ranges::move(shelf_.take_troubles(), std::back_inserter(troubles));
        if (bank_)
            std::ranges::move(bank_->take_troubles(), std::back_inserter(troubles));
        // Later, or the old scene would be destroyed behind the dialog while its button is still at work.
        if (!troubles.empty())
            window_->CallAfter([this, troubles] { kit::tell(window_.get(), look(), troubles); });
    }

    /// On the scoreboard, M sorts by money.
    kit::Speaker speaker_{[this] { return dynamic_cast<ScoreboardScene*>(scene_) != nullptr; }};
    kit::Random seeds_{kit::host().seed};
    Scoreboard scoreboard_{kit::data_folder()};
    Shelf shelf_{kit::data_folder()};
    /// The one last chosen, whose room options apply; none for the classic game of the main menu.
    std::optional<Pack> pack_;
    /// Made for the first game, so that the menu never waits for it.
    std::unique_ptr<QuestionBank> bank_;
    /// Of the game on the stage, once it has ended.
    std::optional<Score> score_;

    Scene* scene_ = nullptr;
    kit::Owned<wxFrame> window_ = kit::make_window<wxFrame>(nullptr, wxID_ANY, tr("Millionaire"));
    Errands errands_{*window_};
    Projector projector_{*window_};
    Workshop workshop_{window_.get(), shelf_, scoreboard_};
};

} // namespace
} // namespace millionaire

DROPCADE_GAME_WITH_COMMAND("millionaire", millionaire::MillionaireGame, millionaire::importer::run_command)

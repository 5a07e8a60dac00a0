// Joins the rules to the windows: input and deadlines go into the round, and the windows follow its phase.
#include "kit/ui/game.hpp"

#include "rules/round.hpp"
#include "ui/shield.hpp"
#include "ui/sign_window.hpp"
#include "ui/summary_window.hpp"
#include "ui/target_window.hpp"
#include "ui/words.hpp"

#include "kit/base/stopwatch.hpp"
#include "kit/store/settings.hpp"
#include "kit/ui/alarm.hpp"
#include "kit/ui/speaker.hpp"
#include "kit/ui/translation.hpp"

namespace target {
namespace {

const char* sound_of(const Shot& shot) {
    if (!shot.hit())
        return "miss";
    return shot.score >= top_score * 9 / 10 ? "bullseye" : "hit";
}

class TargetGame : public kit::Game {
public:
    TargetGame() {
        for (std::size_t index = 0; index < presets.size(); ++index)
            preset_ = settings_.text("preset") == presets[index].id ? index : preset_;
        sign_ = kit::make_window<SignWindow>(
            screen_,
            SignWindow::Words{kit::tr(presets[preset_].name), kit::tr("Enter or click\nto start"),
                              kit::tr("H: history  M: sound\nEsc: quit")},
            SignWindow::Handlers{.action = [this] { start_or_resume(); },
                                 .escape = kit::quit,
                                 .arrow = [this](int step) { step_preset(step); },
                                 .history = [this] { show_summary(history_.last_round(presets[preset_]), false); }});
        sign_->show_focused();
    }

    ~TargetGame() override { save(); }

private:
    void step_preset(int step) {
        preset_ = (preset_ + (step > 0 ? 1 : presets.size() - 1)) % presets.size();
        kit::play_sound("select");
        sign_->set_heading(kit::tr(presets[preset_].name));
    }

    void start_or_resume() {
        if (shield_)
            return;
        if (!round_) {
            screen_ = kit::current_screen();
            const auto length = [this](int units) { return static_cast<int>(units / screen_.scale); };
            round_.emplace(presets[preset_], Field{length(screen_.work.width), length(screen_.work.height)},
                           seeds_.new_seed());
            clock_ = {};
            saved_ = false;
        }
        shield_.emplace(Shield::Handlers{.click = [this](wxPoint point) { shoot(point); },
                                         .escape = [this] { end_round(); },
                                         .player_left = [this] { pause(); },
                                         .close = kit::quit});
        sign_.reset();
        summary_.reset();
        kit::play_sound("start");
        clock_.start();
        round_->resume(clock_.elapsed());
        follow_round();
    }

    void shoot(wxPoint point) {
        if (!round_ || !shield_)
            return;
        const wxPoint offset = point - screen_.work.GetPosition();
        const std::vector<Shot>& shots = round_->result().shots;
        const std::size_t fired = shots.size();
        round_->click({offset.x / screen_.scale, offset.y / screen_.scale}, clock_.elapsed());
        if (shots.size() > fired)
            kit::play_sound(sound_of(shots.back()));
        follow_round();
    }

    void advance() {
        if (!round_)
            return;
        const int let_pass = round_->result().let_pass;
        round_->advance(clock_.elapsed());
        if (round_->result().let_pass > let_pass)
            kit::play_sound("gone");
        follow_round();
    }

    void pause() {
        if (round_)
            round_->pause();
        follow_round();
    }

    void end_round() {
        if (round_)
            round_->end();
        follow_round();
    }

    void follow_round() {
        if (!round_)
            return;
        const Phase phase = round_->phase();
        follow_target(*round_);
        if (round_->result().complete || phase == Phase::over)
            save();

        if (const std::optional<Millis> deadline = round_->deadline())
            return alarm_.set(*deadline - clock_.elapsed());
        alarm_.cancel();
        clock_.stop();
        if (phase == Phase::paused)
            show_pause();
        else
            show_summary(round_->result(), true);
        shield_.reset();
    }

    void follow_target(const Round& round) {
        const bool is_out = round.phase() == Phase::showing || round.phase() == Phase::scored;
        if (!is_out || (target_ && target_centre_ != round.centre()))
            target_.reset();
        if (is_out && !target_) {
            kit::play_sound("appear");
            target_centre_ = round.centre();
            target_ = kit::make_window<TargetWindow>(target_place(round), [this](wxPoint point) { shoot(point); });
        }
        if (is_out && round.shots_at_this_target() > 0)
            target_->show_shot(round);
    }

    wxRect target_place(const Round& round) const {
        const double radius = round.preset().diameter / 2.0;
        const auto scaled = [this](double length) { return wxRound(length * screen_.scale); };
        const wxPoint corner(scaled(round.centre().x - radius), scaled(round.centre().y - radius));
        return {screen_.work.GetPosition() + corner, wxSize(scaled(2 * radius), scaled(2 * radius))};
    }

    void show_pause() {
        kit::play_sound("pause");
        sign_ = kit::make_window<SignWindow>(
            screen_,
            SignWindow::Words{kit::tr("Paused"), kit::tr("Click or Enter\nto resume"), kit::tr("Esc: end\nthe round")},
            SignWindow::Handlers{.action = [this] { start_or_resume(); }, .escape = [this] { end_round(); }});
        // A player who has gone to another program keeps the keyboard there.
        if (kit::in_foreground(*sign_))
            sign_->show_focused();
        else
            sign_->show_unfocused();
    }

    /// Once a round, and at its last shot rather than at the summary, so that nothing can lose it in between.
    void save() {
        if (!round_ || round_->result().shots.empty() || std::exchange(saved_, true))
            return;
        const Result& result = round_->result();
        const Preset& preset = presets[preset_];
        best_before_ = history_.record(preset).best_total;
        history_.add(preset, result, std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
        settings_.set("preset", preset.id);
        if (result.complete)
            kit::report_result(result_text(preset, result));
    }

    void show_summary(const Result& result, bool just_played) {
        const bool new_best = just_played && result.complete && result.total() > best_before_.value_or(0);
        if (just_played)
            kit::play_sound(new_best ? "record" : "summary");
        Summary summary{preset_,     result,   history_.record(presets[preset_]),
                        just_played, new_best, kit::take_troubles(history_, settings_)};
        summary_ = kit::make_window<SummaryWindow>(screen_, std::move(summary), [this](std::size_t preset) {
            preset_ = preset;
            start_or_resume();
        });
        summary_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
        summary_->Show();
        summary_->Raise();
        sign_.reset();
        round_.reset();
    }

    kit::Speaker speaker_;
    kit::Settings settings_{kit::data_folder()};
    History history_{kit::data_folder()};
    kit::Random seeds_{kit::host().seed};
    kit::Screen screen_ = kit::current_screen();
    std::size_t preset_ = 0;

    std::optional<Round> round_;
    bool saved_ = false;
    std::optional<int> best_before_;
    kit::Stopwatch clock_;
    kit::Alarm alarm_{[this] { advance(); }, [this] { pause(); }};

    kit::Owned<SignWindow> sign_;
    kit::Owned<TargetWindow> target_;
    Spot target_centre_;
    std::optional<Shield> shield_;
    kit::Owned<SummaryWindow> summary_;
};

} // namespace
} // namespace target

DROPCADE_GAME("target", target::TargetGame)

// Joins the rules to the windows: input and deadlines go into the round, and the windows follow its phase.
#include "kit/ui/game.hpp"

#include "rules/round.hpp"
#include "ui/shield.hpp"
#include "ui/summary_window.hpp"
#include "ui/target_window.hpp"
#include "ui/words.hpp"

#include "kit/base/stopwatch.hpp"
#include "kit/store/settings.hpp"
#include "kit/ui/alarm.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/translation.hpp"

#include <dropcade/window_effects.h>

namespace target {
namespace {

class TargetGame : public kit::Game {
public:
    TargetGame() {
        for (std::size_t index = 0; index < presets.size(); ++index)
            preset_ = settings_.text("preset") == presets[index].id ? index : preset_;
        window_->on_action = [this] { start_or_resume(); };
        window_->on_arrow = [this](int step) { step_preset(step); };
        window_->on_click = [this](wxPoint point) {
            if (shield_)
                shield_->raise();
            shoot(point);
        };
        window_->keyboard().Bind(wxEVT_KEY_DOWN, &TargetGame::on_key, this);
        window_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
        show_opening();
    }

    ~TargetGame() override { save(); }

private:
    void show_opening() {
        window_->show_sign(screen_, {kit::tr(presets[preset_].name), true, kit::tr("Enter or click\nto start"),
                                     kit::tr("H: history\nEsc: quit")});
    }

    void step_preset(int step) {
        preset_ = (preset_ + (step > 0 ? 1 : presets.size() - 1)) % presets.size();
        show_opening();
    }

    void on_key(wxKeyEvent& event) {
        const int key = event.HasModifiers() ? WXK_NONE : kit::key_of(event);
        if (key == WXK_RETURN || key == WXK_SPACE)
            start_or_resume();
        else if (key == WXK_ESCAPE && round_)
            end_round();
        else if (key == WXK_ESCAPE)
            kit::quit();
        else if ((key == WXK_LEFT || key == WXK_RIGHT) && !round_)
            step_preset(key == WXK_LEFT ? -1 : 1);
        else if (key == 'H' && !round_)
            show_summary(history_.last_round(presets[preset_]), false);
        else
            event.Skip();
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
        shield_.emplace(window_->can(DROPCADE_EFFECT_OPACITY),
                        Shield::Handlers{.click = [this](wxPoint point) { shoot(point); },
                                         .escape = [this] { end_round(); },
                                         .player_left = [this] { pause(); },
                                         .close = kit::quit});
        clock_.start();
        round_->resume(clock_.elapsed());
        follow_round();
    }

    void shoot(wxPoint point) {
        if (!round_)
            return;
        const wxPoint offset = point - screen_.work.GetPosition();
        round_->click({offset.x / screen_.scale, offset.y / screen_.scale}, clock_.elapsed());
        follow_round();
    }

    void advance() {
        if (round_)
            round_->advance(clock_.elapsed());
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
        if (phase == Phase::showing || phase == Phase::scored)
            window_->show_target(*round_, target_place(*round_));
        else
            window_->Hide();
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

    wxRect target_place(const Round& round) const {
        const double radius = round.preset().diameter / 2.0;
        const auto scaled = [this](double length) { return wxRound(length * screen_.scale); };
        const wxPoint corner(scaled(round.centre().x - radius), scaled(round.centre().y - radius));
        return {screen_.work.GetPosition() + corner, wxSize(scaled(2 * radius), scaled(2 * radius))};
    }

    void show_pause() {
        const TargetWindow::Sign sign{kit::tr("Paused"), false, kit::tr("Click or Enter\nto resume"),
                                      kit::tr("Esc: end\nthe round")};
        if (kit::in_foreground(*window_))
            window_->show_sign(screen_, sign);
        else
            window_->leave_sign(screen_, sign);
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
        Summary summary{preset_,     result,   history_.record(presets[preset_]),
                        just_played, new_best, history_.take_troubles()};
        if (summary.troubles.empty())
            summary.troubles = settings_.take_troubles();
        summary_ = kit::make_window<SummaryWindow>(std::move(summary), [this](std::size_t preset) {
            preset_ = preset;
            start_or_resume();
            summary_.reset();
        });
        summary_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
        summary_->Show();
        summary_->Raise();
        window_->Hide();
        round_.reset();
    }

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

    kit::Owned<TargetWindow> window_ = kit::make_window<TargetWindow>();
    std::optional<Shield> shield_;
    kit::Owned<SummaryWindow> summary_;
};

} // namespace
} // namespace target

DROPCADE_GAME("target", target::TargetGame)

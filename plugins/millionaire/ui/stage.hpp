#pragma once

#include "ui/help_faces.hpp"
#include "ui/progress_faces.hpp"
#include "ui/script.hpp"
#include "ui/soundtrack.hpp"
#include "ui/widgets.hpp"

#include "kit/base/stopwatch.hpp"
#include "kit/ui/alarm.hpp"

namespace millionaire {

/// Plays one game: keys, clicks and time go into the quiz, and the widgets follow it.
class Stage : public Scene {
public:
    struct Handlers {
        /// Once, the moment that the game ends.
        std::function<void(const Result&)> ended;
        /// Once, when the player has seen the ending or has gone back from the briefing.
        std::function<void()> done;
    };

    Stage(wxWindow* parent, Quiz quiz, Handlers handlers);

    bool take_key(int key) override;

    /// Ends the game where it stands, because the window is closing.
    void leave();

private:
    /// What the focus follows.
    struct Moment {
        Phase phase;
        Picks picks;
        bool walking;

        bool operator==(const Moment&) const = default;
    };

    void act(Action action);
    void tick();
    void on_activate(wxActivateEvent& event);
    void on_wake();
    bool can_pause() const;
    void toggle_pause();
    void stop_clock();
    void poll_the_room();
    wxString prompt(const Script& script, bool paused) const;
    /// Every change in the quiz passes through here.
    void follow(bool may_take_focus);
    void show_faces(const Script& script);
    void report_ending();
    wxWindow* centre_of_attention(const Script& script) const;
    bool control_is_ready() const;
    bool move_among_answers(int key);
    std::function<void()> doing(Action action);

    Quiz quiz_;
    Handlers handlers_;
    Soundtrack soundtrack_;
    kit::Stopwatch time_;
    kit::Alarm alarm_{[this] { tick(); }, [this] { on_wake(); }};
    Moment moment_{Phase::over, {}, false};
    bool focus_is_behind_ = false;
    bool phase_is_new_ = false;
    bool settled_ = false;
    bool reported_ = false;
    /// The host is counting hands.
    bool polling_ = false;

    // In the order that Tab and screen readers visit them.
    Sign<TextFace>* heading_;
    Sign<QuestionFace>* question_;
    std::array<Control<AnswerFace>*, most_answers> answers_{};
    Control<ButtonFace>* confirm_;
    Control<ButtonFace>* back_;
    std::array<Control<LifelineFace>*, 3> lifelines_{};
    Control<ButtonFace>* pause_;
    Control<ButtonFace>* walk_;
    Sign<BannerFace>* banner_;
    Sign<FriendFace>* friend_;
    Sign<AudienceFace>* audience_;
    Sign<ClockFace>* clock_;
    Sign<LadderFace>* ladder_;
    Sign<TextFace>* prompt_;
};

} // namespace millionaire

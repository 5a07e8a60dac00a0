#pragma once

// What each part of the stage shows at a moment of the game.

#include "rules/quiz.hpp"
#include "ui/backdrop.hpp"
#include "ui/control_faces.hpp"
#include "ui/faces.hpp"
#include "ui/progress_faces.hpp"

namespace millionaire {

class Script {
public:
    /// `settled` means that a key has cut this phase's flourish short.
    Script(const Quiz& quiz, bool settled) : quiz_(quiz), turn_(quiz.turn()), settled_(settled) {}

    /// Whether anything but the clock is moving.
    bool animated() const;
    /// Whether the banner stands in place of the clock.
    bool talking() const { return quiz_.resting(); }
    /// From 0 to 1.
    double played(Lifeline lifeline) const;

    Mood mood() const;
    wxString heading() const;
    wxString question() const;
    wxString prompt() const;
    AnswerFace answer(std::size_t index) const;
    LifelineFace lifeline(Lifeline which) const;
    BannerFace banner() const;
    ButtonFace confirm_button() const;
    ButtonFace back_button() const;
    LadderFace ladder() const;

private:
    /// From 0 to 1: how far the answers' entrance, the verdict's flashing or the confetti has got.
    double flourish() const;
    void mark_solution(AnswerFace& face) const;
    bool in(Phase phase) const { return quiz_.phase() == phase; }
    bool ended(Ending ending) const { return quiz_.result() && quiz_.result()->ending == ending; }
    BannerFace briefing() const;
    std::size_t lit_rung() const;
    wxString sum(Money money) const;
    wxString winnings() const;

    const Quiz& quiz_;
    const Turn& turn_;
    bool settled_;
};

} // namespace millionaire

#pragma once

#include "threads/engine.hpp"
#include "ui/board_view.hpp"
#include "ui/hud.hpp"
#include "ui/keymap.hpp"

#include <wx/frame.h>

#include <atomic>

namespace pacman {

/// One game being played: keys go to the engine, and each state that it reaches is drawn.
class GameWindow : public wxFrame {
public:
    /// `on_end` is called once, when the game is over or the player breaks off.
    GameWindow(const State& state, const Keymap& keymap, std::int64_t best_score, std::function<void()> on_end);
    ~GameWindow() override;

    void set_paused(bool paused);

    /// Stops the game for good, and says where it stands.
    State stop();

private:
    void on_key_down(wxKeyEvent& event);
    void on_key_up(wxKeyEvent& event);
    void on_activate(wxActivateEvent& event);
    void act(Action action);
    void hold(std::optional<Direction> direction);
    void end();

    void show_latest();
    void follow_engine();
    void direct(kit::Scene& scene, const wxSize& size);
    std::optional<Notice> notice() const;
    void announce();

    const Keymap& keymap_;
    std::int64_t best_score_;
    std::function<void()> on_end_;

    State shown_;
    bool paused_ = true;
    bool stopped_ = false;
    std::vector<Direction> held_; ///< In the order in which they went down.

    kit::Stage* stage_;
    std::pair<wxSize, double> laid_out_for_;
    std::optional<Hud> hud_;
    std::optional<BoardView> board_;
    std::pair<Phase, int> announced_; ///< The phase and the second that screen readers last heard of.

    std::atomic<bool> frame_is_queued_ = false;
    Engine engine_; ///< Last, so that its threads end before what they use.
};

} // namespace pacman

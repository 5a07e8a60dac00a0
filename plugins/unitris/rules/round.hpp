#pragma once

#include "rules/controls.hpp"
#include "rules/well.hpp"

#include "kit/base/random.hpp"

namespace unitris {

struct Falling {
    Block block;
    Cell cell;
    bool operator==(const Falling&) const = default;
};

/// One game: what both modes share, which is time, steering and the drag.
/// Times are play time since its start. Input takes effect at the time last given to advance().
class Round {
public:
    virtual ~Round() = default;
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;

    /// Lets everything that is due by `now` happen.
    void advance(Millis now);
    /// When something next happens by itself.
    Millis deadline() const;

    void press(Control control);
    void release(Control control) { controls_.release(control, now()); }
    void release_all() { controls_.release_all(); }

    /// Starts a drag if the falling block is in `cell`.
    void grab(Cell cell);
    /// The trace is over this column, which may be outside the well.
    void drag_to(int column);
    void let_go() { dragged_ = false; }

    void end();

    Millis now() const { return result_.lasted; }
    bool over() const { return over_; }
    bool dragged() const { return dragged_; }
    const Well& well() const { return well_; }
    const std::optional<Falling>& falling() const { return falling_; }
    const Result& result() const { return result_; }

protected:
    Round(std::uint64_t seed, const Well& well) : random_(seed), well_(well) {}

    /// What the mode does when its time comes. Unless that ends the game, it calls step_in().
    virtual void step() = 0;
    /// Soft or hard drop was pressed.
    virtual void drop(Control /*control*/) {}

    void step_in(Millis delay) { next_step_ = now() + delay; }
    /// Brings a block in at the entrance, or ends the game if that is taken.
    void enter(Block block);
    /// The falling block stays where it is, unless it is special, and any drag ends.
    void land();

    kit::Random random_;
    Well well_;
    std::optional<Falling> falling_;
    Controls controls_;
    Result result_;

private:
    void steer(int direction);
    bool shift(int direction);

    Millis next_step_{};
    bool dragged_ = false;
    bool over_ = false;
};

} // namespace unitris

#pragma once

#include "ui/board_view.hpp"

namespace pacman {

/// A still picture of a game.
class Preview : public kit::Stage {
public:
    Preview(wxWindow* parent, State state);

    void show(State state);

private:
    State state_;
    std::optional<BoardView> view_;
};

} // namespace pacman

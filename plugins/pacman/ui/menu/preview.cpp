#include "ui/menu/preview.hpp"

namespace pacman {

Preview::Preview(wxWindow* parent, State state)
    : Stage(parent, [this](kit::Scene& scene,
                           const wxSize& size) { view_.emplace(wxRect(size), state_.maze.size).draw(scene, state_); }),
      state_(std::move(state)) {}

void Preview::show(State state) {
    state_ = std::move(state);
    start_afresh();
}

} // namespace pacman

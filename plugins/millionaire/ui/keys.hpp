#pragma once

#include "rules/quiz.hpp"

#include <wx/string.h>

namespace millionaire {

/// What a key, as kit::key_of() names it, does on the stage. One with no other meaning skips an animation.
Action action_of(int key);

/// It stops the clock, where the room options allow that.
bool is_pause_key(int key);

/// The answer that an arrow key leads to from another; none for any other key.
std::optional<std::size_t> answer_beside(std::size_t answer, int key);

/// The lifeline's name, with its key.
wxString lifeline_caption(Lifeline lifeline);

} // namespace millionaire

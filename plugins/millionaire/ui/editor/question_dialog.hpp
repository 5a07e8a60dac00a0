#pragma once

#include "rules/question.hpp"

#include <functional>

class wxWindow;

namespace millionaire {

/// Edits a question or an ordering task, whichever `entry` is by its level. `save` is given a playable one, and the
/// dialog stays open with all that was typed if that gives false.
void edit_question(wxWindow* parent, const LevelledQuestion& entry,
                   const std::function<bool(wxWindow* dialog, const LevelledQuestion&)>& save);

} // namespace millionaire

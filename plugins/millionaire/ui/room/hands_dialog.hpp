#pragma once

#include "rules/quiz.hpp"

class wxRect;
class wxWindow;

namespace millionaire {

/// Asks the host how many hands went up for each answer in play; none if cancelled. It opens in the middle of `place`
/// on the screen.
Votes ask_for_hands(wxWindow* parent, const wxRect& place, const Turn& turn);

} // namespace millionaire

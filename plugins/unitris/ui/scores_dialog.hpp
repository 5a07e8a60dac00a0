#pragma once

#include "store/results.hpp"

class wxWindow;

namespace unitris {

/// Shows a mode's best results until the player closes it. `rank` is the one to point out, from 1.
void show_scores(wxWindow& parent, Mode mode, const std::vector<Entry>& entries, std::size_t rank);

} // namespace unitris

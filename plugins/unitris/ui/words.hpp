#pragma once

#include "store/results.hpp"
#include "ui/card.hpp"

namespace unitris {

wxString mode_name(Mode mode);
wxString number_text(int number);
/// "1:07.25"
wxString time_text(Millis time);
/// The line for the launcher.
wxString result_text(Mode mode, const Result& result);

wxString sound_and_pad_hint();

Card opening_card(Mode mode, const std::optional<Result>& best);
Card pause_card(Mode mode, const Result& so_far);
Card result_card(Mode mode, const Result& result, const std::vector<Entry>& best, const std::optional<Saved>& saved);

} // namespace unitris

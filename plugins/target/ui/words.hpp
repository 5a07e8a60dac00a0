#pragma once

#include "rules/result.hpp"

#include <wx/string.h>

namespace target {

/// "8.73"
wxString score_text(int hundredths);
/// "412 ms"
wxString reaction_text(Millis time);
/// "Classic: 10 shots, 150 px, 1.0 s"
wxString preset_text(const Preset& preset);
/// "Classic: 73.20 of 100"
wxString result_text(const Preset& preset, const Result& result);

} // namespace target

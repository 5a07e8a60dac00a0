#include "ui/words.hpp"

#include "kit/ui/translation.hpp"

namespace target {

using kit::tr;

wxString score_text(int hundredths) {
    return kit::decimal(hundredths, 2);
}

wxString reaction_text(Millis time) {
    return tr("{0} ms", time.count());
}

wxString preset_text(const Preset& preset) {
    return tr("{0}: {1}, {2} px, {3} s", tr(preset.name), kit::tr_count("{0} shot", "{0} shots", preset.shots),
              preset.diameter, kit::decimal(preset.exposure.count() / 100, 1));
}

wxString result_text(const Preset& preset, const Result& result) {
    return tr("{0}: {1} of {2}", tr(preset.name), score_text(result.total()), preset.shots * top_score / 100);
}

} // namespace target

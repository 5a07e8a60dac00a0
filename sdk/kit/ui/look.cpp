#include "kit/ui/look.hpp"

#include <wx/gdicmn.h>
#include <wx/settings.h>

#include <cmath>

namespace kit {

Look Look::of_desktop(const wxColour& accent) {
    const wxColour background = wxSystemSettings::GetColour(wxSYS_COLOUR_BTNFACE);
    const wxColour text = wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT);
    const bool dark = background.GetLuminance() < 0.5;
    return {.background = background,
            .panel = blend(background, *wxWHITE, dark ? 0.07 : 0.8),
            .text = text,
            .muted = blend(text, background, 0.3),
            .accent = dark ? blend(accent, *wxWHITE, 0.35) : accent,
            .on_accent = dark ? *wxBLACK : *wxWHITE};
}

wxColour blend(const wxColour& from, const wxColour& to, double share) {
    const auto mix = [share](unsigned char a, unsigned char b) { return wxColour::AlphaBlend(b, a, share); };
    return {mix(from.Red(), to.Red()), mix(from.Green(), to.Green()), mix(from.Blue(), to.Blue())};
}

wxColour faded(const wxColour& colour, double share) {
    return {colour.Red(), colour.Green(), colour.Blue(), static_cast<unsigned char>(std::lround(share * 255))};
}

} // namespace kit

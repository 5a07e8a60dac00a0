#pragma once

#include <wx/bmpbndl.h>

#include <string>
#include <string_view>

namespace kit {

/// An SVG asset, parsed once. wxWidgets draws no <text>, <use>, CSS, filters or clips.
const wxBitmapBundle& svg(std::string_view asset_name);

/// Not IsOk() if the text is no SVG.
wxBitmapBundle parse_svg(const std::string& text);

} // namespace kit

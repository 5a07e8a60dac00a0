#pragma once

#include "kit/ui/stage.hpp"

#include <map>
#include <tuple>

namespace pacman {

/// Text and rounded panels as stamps. Each is drawn once and kept, since drawing text costs more than a whole frame.
class Lettering {
public:
    kit::Stamp text(const wxString& words, const wxRect& place, const kit::TextStyle& style);

    /// For text that keeps changing: a stamp for each character, all of one width.
    void digits(kit::Scene& scene, const wxString& number, const wxRect& place, const kit::TextStyle& style);

    kit::Stamp panel(const wxRect& place, const wxColour& colour, int corner);

private:
    kit::Stamp stamp(const wxString& words, const wxRect& place, const wxColour& colour, double size,
                     const std::function<void(kit::Painter&, const kit::Box&)>& paint);

    std::map<std::tuple<int, int, std::uint32_t, double, std::wstring>, kit::Pixmap> made_;
};

} // namespace pacman

#pragma once

#include "rules/well.hpp"

namespace unitris {

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool operator==(const Area&) const = default;
};

/// Where the well stands on a screen, of which the desktop's panels leave `work`.
Area place_well(const Area& screen, const Area& work);

/// The cell at a point, counted from the corner of a well of this size. It may be outside the well.
Cell cell_at(int x, int y, int well_width, int well_height);

} // namespace unitris

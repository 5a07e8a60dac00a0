#include "rules/layout.hpp"

#include <cmath>

namespace unitris {
namespace {

Area centred_well(const Area& screen) {
    const int width = screen.width / 16 * columns;
    const int height = screen.height / 12 * rows;
    return {screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height};
}

bool contains(const Area& outer, const Area& inner) {
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width && inner.y >= outer.y &&
           inner.y + inner.height <= outer.y + outer.height;
}

} // namespace

Area place_well(const Area& screen, const Area& work) {
    const Area well = centred_well(screen);
    return contains(work, well) ? well : centred_well(work);
}

Cell cell_at(int x, int y, int well_width, int well_height) {
    const auto part = [](int offset, int parts, int length) {
        return static_cast<int>(std::floor(static_cast<double>(offset) * parts / length));
    };
    return {part(x, columns, well_width), part(y, rows, well_height)};
}

} // namespace unitris

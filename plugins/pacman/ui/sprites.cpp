#include "ui/sprites.hpp"

namespace pacman {

const kit::Pixmap& Sprites::frame(const Sheet& sheet, int number, Direction facing) {
    std::vector<kit::Pixmap>& frames = frames_[{sheet.file, facing}];
    if (frames.empty()) {
        const kit::Pixmap strip = kit::Pixmap::of_svg(sheet.file, {side_ * sheet.frames, side_});
        const bool upright = unit(facing).y == 0;
        const bool mirrored = facing == Direction::left || facing == Direction::up;
        for (int left = 0; left < strip.size().x; left += side_) {
            frames.push_back(kit::Pixmap::generate({side_, side_}, [&](int x, int y) {
                const int along = upright ? x : y;
                return strip.row(upright ? y : x)[left + (mirrored ? side_ - 1 - along : along)];
            }));
        }
    }
    return frames[slot(number) % frames.size()];
}

} // namespace pacman

#pragma once

#include "kit/ui/painter.hpp"

#include <cstdint>
#include <functional>
#include <vector>

namespace kit {

/// 0xAARRGGBB, with the colours already multiplied by the alpha.
using Pixel = std::uint32_t;

Pixel pixel_of(const wxColour& colour);

/// A picture in memory, in physical pixels: slow to make, quick to draw.
class Pixmap {
public:
    Pixmap() = default;
    explicit Pixmap(const wxSize& size, Pixel fill = 0);

    static Pixmap of_svg(std::string_view asset_name, const wxSize& size);

    /// Whatever `paint` draws in white, in `colour` on nothing.
    static Pixmap stencil(const wxSize& size, const wxColour& colour,
                          const std::function<void(Painter&, const Box&)>& paint);

    /// Each pixel is `pixel_at(x, y)`.
    template <class Function>
    static Pixmap generate(const wxSize& size, Function pixel_at) {
        Pixmap made(size);
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x)
                made.row(y)[x] = pixel_at(x, y);
        }
        return made;
    }

    const wxSize& size() const { return size_; }
    Pixel* row(int y) { return pixels_.data() + std::ptrdiff_t{y} * size_.x; }
    const Pixel* row(int y) const { return pixels_.data() + std::ptrdiff_t{y} * size_.x; }

    /// Both blend with what is there, and leave out what falls outside.
    void draw(const Pixmap& picture, const wxPoint& corner);
    void fill(const wxRect& place, Pixel colour);

private:
    wxSize size_;
    std::vector<Pixel> pixels_;
};

} // namespace kit

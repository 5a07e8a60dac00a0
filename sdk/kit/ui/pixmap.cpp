#include "kit/ui/pixmap.hpp"

#include <wx/bitmap.h>
#include <wx/image.h>

namespace kit {
namespace {

/// All four channels times share / 255, two at a time.
Pixel scaled_by(Pixel pixel, Pixel share) {
    const auto pair = [share](Pixel channels) {
        const Pixel product = (channels & 0xFF00FFU) * share + 0x800080U;
        return ((product + ((product >> 8U) & 0xFF00FFU)) >> 8U) & 0xFF00FFU;
    };
    return pair(pixel) | pair(pixel >> 8U) << 8U;
}

Pixel premultiplied(Pixel red, Pixel green, Pixel blue, Pixel alpha) {
    return scaled_by(0xFF000000U | red << 16U | green << 8U | blue, alpha);
}

void lay_over(Pixel& below, Pixel above) {
    if (const Pixel alpha = above >> 24U; alpha == 255)
        below = above;
    else if (alpha != 0)
        below = above + scaled_by(below, 255 - alpha);
}

} // namespace

Pixel pixel_of(const wxColour& colour) {
    return premultiplied(colour.Red(), colour.Green(), colour.Blue(), colour.Alpha());
}

Pixmap::Pixmap(const wxSize& size, Pixel fill)
    : size_(std::max(size.x, 0), std::max(size.y, 0)),
      pixels_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y), fill) {}

Pixmap Pixmap::of_svg(std::string_view asset_name, const wxSize& size) {
    const wxImage image = svg(asset_name).GetBitmap(size).ConvertToImage();
    return generate(size, [&, colours = image.GetData(), alphas = image.GetAlpha()](int x, int y) {
        const std::ptrdiff_t at = std::ptrdiff_t{y} * size.x + x;
        return premultiplied(colours[3 * at], colours[3 * at + 1], colours[3 * at + 2],
                             alphas != nullptr ? alphas[at] : 255);
    });
}

Pixmap Pixmap::stencil(const wxSize& size, const wxColour& colour,
                       const std::function<void(Painter&, const Box&)>& paint) {
    if (size.x <= 0 || size.y <= 0)
        return {};
    // Toolkits disagree about text on a transparent ground, but not about white on black.
    wxImage image(size);
    {
        Painter painter(wxGraphicsContext::Create(image), 1, 1);
        paint(painter, Box(0, 0, size.x, size.y));
    }
    return generate(size, [&, ink = pixel_of(colour), colours = image.GetData()](int x, int y) {
        return scaled_by(ink, colours[3 * (std::ptrdiff_t{y} * size.x + x) + 1]);
    });
}

void Pixmap::draw(const Pixmap& picture, const wxPoint& corner) {
    const wxRect shared = wxRect(corner, picture.size()).Intersect(wxRect(size_));
    for (int y = shared.y; y < shared.y + shared.height; ++y) {
        const Pixel* from = picture.row(y - corner.y) + (shared.x - corner.x);
        Pixel* to = row(y) + shared.x;
        for (int x = 0; x < shared.width; ++x)
            lay_over(to[x], from[x]);
    }
}

void Pixmap::fill(const wxRect& place, Pixel colour) {
    const wxRect shared = place.Intersect(wxRect(size_));
    for (int y = shared.y; y < shared.y + shared.height; ++y) {
        for (int x = shared.x; x < shared.x + shared.width; ++x)
            lay_over(row(y)[x], colour);
    }
}

} // namespace kit

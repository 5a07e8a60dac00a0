#include "kit/ui/svg.hpp"

#include "kit/base/assets.hpp"

#include <wx/bitmap.h>
#include <wx/image.h>
#include <wx/module.h>

#include <algorithm>

namespace kit {
namespace {

/// A module, because bitmaps must be freed before the toolkit ends.
class SvgCache : public wxModule {
public:
    static inline std::map<std::string, wxBitmapBundle, std::less<>> pictures;

    bool OnInit() override { return true; }
    void OnExit() override { pictures.clear(); }

    wxDECLARE_DYNAMIC_CLASS(SvgCache);
};
wxIMPLEMENT_DYNAMIC_CLASS(SvgCache, wxModule);

/// wxGTK 3.2.2 multiplies an SVG's colours by their alpha, and then treats them as if it hadn't.
bool svg_comes_premultiplied() {
    static const bool answer =
        wxBitmapBundle::FromSVG(R"(<svg viewBox="0 0 4 4"><rect width="4" height="4" fill="#fff" opacity=".5"/></svg>)",
                                {4, 4})
            .GetBitmap({4, 4})
            .ConvertToImage()
            .GetRed(2, 2) < 200;
    return answer;
}

class Unmultiplied : public wxBitmapBundleImpl {
public:
    explicit Unmultiplied(const wxBitmapBundle& picture) : picture_(picture) {}

    wxSize GetDefaultSize() const override { return picture_.GetDefaultSize(); }
    wxSize GetPreferredBitmapSizeAtScale(double scale) const override { return GetDefaultSize() * scale; }

    wxBitmap GetBitmap(const wxSize& size) override {
        if (latest_.IsOk() && latest_.GetSize() == size)
            return latest_;
        const wxImage image = picture_.GetBitmap(size).ConvertToImage();
        unsigned char* colours = image.GetData();
        const unsigned char* alphas = image.GetAlpha();
        for (int at = 0; alphas != nullptr && at < 3 * size.x * size.y; ++at) {
            if (const int alpha = alphas[at / 3]; alpha != 0 && alpha != 255)
                colours[at] = static_cast<unsigned char>(std::min(255, (colours[at] * 255 + alpha / 2) / alpha));
        }
        return latest_ = wxBitmap(image);
    }

private:
    wxBitmapBundle picture_;
    wxBitmap latest_;
};

} // namespace

wxBitmapBundle parse_svg(const std::string& text) {
    const wxBitmapBundle picture = wxBitmapBundle::FromSVG(text.c_str(), {64, 64});
    return picture.IsOk() && svg_comes_premultiplied() ? wxBitmapBundle::FromImpl(new Unmultiplied(picture)) : picture;
}

const wxBitmapBundle& svg(std::string_view asset_name) {
    auto found = SvgCache::pictures.find(asset_name);
    if (found == SvgCache::pictures.end())
        found = SvgCache::pictures.emplace(asset_name, parse_svg(std::string(asset(asset_name)))).first;
    return found->second;
}

} // namespace kit

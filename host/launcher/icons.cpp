#include "launcher/icons.hpp"

#include "catalog/library.hpp"
#include "system/limits.hpp"
#include "system/system.hpp"

#include "kit/store/safe_file.hpp"
#include "kit/ui/svg.hpp"
#include "kit/ui/translation.hpp"

#include <wx/bitmap.h>
#include <wx/imagpng.h>
#include <wx/log.h>
#include <wx/mstream.h>
#include <wx/wfstream.h>

namespace host {
namespace {

/// The banner's icon at 200 %.
constexpr int drawn_side = 256;
constexpr std::chrono::seconds longest_drawing(5);
constexpr std::size_t most_drawing_memory = std::size_t{256} << 20U;

fs::path picture_of(const Manifest& manifest) {
    return system::user_cache_folder() / "icons" / (std::to_string(std::hash<std::string>()(manifest.icon)) + ".png");
}

/// wxWidgets' own bundle of one bitmap would scale it by dropping pixels.
class Smoothed : public wxBitmapBundleImpl {
public:
    explicit Smoothed(const wxImage& image) : image_(image) {}

    wxSize GetDefaultSize() const override { return image_.GetSize(); }
    wxSize GetPreferredBitmapSizeAtScale(double scale) const override { return GetDefaultSize() * scale; }

    wxBitmap GetBitmap(const wxSize& size) override {
        if (by_width_.size() > 4) // The list and the banner ask for three sizes, and resizing for many.
            by_width_.clear();
        wxBitmap& bitmap = by_width_[size.x];
        if (!bitmap.IsOk())
            bitmap = wxBitmap(image_.Scale(size.x, size.y, wxIMAGE_QUALITY_HIGH));
        return bitmap;
    }

private:
    wxImage image_;
    std::map<int, wxBitmap> by_width_;
};

/// Not IsOk() if the file is missing or broken.
wxBitmapBundle load_picture(const fs::path& file) {
    const wxLogNull quiet;
    wxFFileInputStream stream(kit::to_wx(kit::to_utf8(file)));
    wxImage image;
    if (!stream.IsOk() || !wxPNGHandler().LoadFile(&image, stream, false))
        return {};
    return wxBitmapBundle::FromImpl(new Smoothed(image));
}

} // namespace

Icons::~Icons() {
    if (drawer_)
        drawer_->kill();
}

wxBitmapBundle Icons::of(const Plugin& game) {
    const auto [known, is_new] = pictures_.try_emplace(picture_of(game.manifest));
    auto& [file, picture] = *known;
    if (is_new && !game.manifest.icon.empty() && !(picture = load_picture(file)).IsOk()) {
        waiting_.push_back({game.file, file});
        CallAfter(&Icons::start_next);
    }
    return picture.IsOk() ? picture : kit::svg("unknown-game.svg");
}

/// The last one asked for is the likeliest to be on view.
void Icons::start_next() try {
    if (drawer_ || waiting_.empty())
        return;
    const Job job = waiting_.back();
    waiting_.pop_back();
    system::Child& drawer = drawer_.emplace(system::program("dropcade-launcher"), [&](std::uintptr_t) {
        return std::vector<std::string>{draw_icon_option, kit::to_utf8(job.game)};
    });
    waiter_ = std::jthread([this, &drawer, job] {
        drawer.wait();
        CallAfter([this, job] { finish(job.picture); });
    });
} catch (const std::system_error&) {
    waiting_.clear(); // No process can be started, so the stand-ins stay.
}

void Icons::finish(const fs::path& picture) {
    waiter_.join();
    drawer_.reset();
    pictures_[picture] = load_picture(picture);
    on_drawn_();
    start_next();
}

void draw_icon(const fs::path& game) {
    // It ends itself, since the launcher may be gone by then.
    std::thread([] {
        std::this_thread::sleep_for(longest_drawing);
        system::end_now(EXIT_FAILURE);
    }).detach();
    system::make_expendable(most_drawing_memory);

    const Manifest manifest = read_manifest(game);
    const wxBitmapBundle icon = kit::parse_svg(manifest.icon);
    if (!icon.IsOk())
        return;
    wxImage image = icon.GetBitmap({drawn_side, drawn_side}).ConvertToImage();
    wxMemoryOutputStream png;
    if (!wxPNGHandler().SaveFile(&image, png, false))
        return;
    std::string bytes(png.GetSize(), '\0');
    png.CopyTo(bytes.data(), bytes.size());
    fs::create_directories(picture_of(manifest).parent_path());
    kit::replace_file(picture_of(manifest), bytes);
}

} // namespace host

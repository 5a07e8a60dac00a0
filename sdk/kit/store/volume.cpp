#include "kit/store/volume.hpp"

#include "kit/store/safe_file.hpp"

namespace kit {

Volume::Volume(std::filesystem::path folder) : folder_(std::move(folder)) {}

void Volume::refresh() {
    if (const auto changed = last_change(); std::exchange(read_at_, changed) != changed)
        settings_ = Settings(folder_);
}

void Volume::set_percent(int percent) {
    settings_.set("volume", percent);
    settings_.set("muted", 0);
}

void Volume::toggle() {
    if (is_on())
        settings_.set("muted", 1);
    else
        set_percent(percent() > 0 ? percent() : usual_percent);
}

std::int64_t Volume::last_change() const {
    return write_stamp(folder_ / "settings.sqlite3");
}

} // namespace kit

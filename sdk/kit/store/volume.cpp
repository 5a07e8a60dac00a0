#include "kit/store/volume.hpp"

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

std::filesystem::file_time_type Volume::last_change() const {
    std::error_code missing;
    return std::filesystem::last_write_time(folder_ / "settings.sqlite3", missing);
}

} // namespace kit

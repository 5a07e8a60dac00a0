#pragma once

#include "kit/store/settings.hpp"

namespace kit {

/// The volume and mute that all games share. They are kept in the data folder of the plugin that gives sound,
/// where the launcher changes them too.
class Volume {
public:
    explicit Volume(std::filesystem::path folder);

    /// Takes up what another program has changed. It costs little when none has.
    void refresh();

    int percent() const { return settings_.number("volume", usual_percent, 0, 100); }
    bool is_on() const { return percent() > 0 && settings_.number("muted", 0, 0, 1) == 0; }
    /// What to multiply samples by. Squared, so that equal steps sound about equal.
    float gain() const { return is_on() ? static_cast<float>(percent() * percent()) / 10000 : 0; }

    /// Also ends a mute.
    void set_percent(int percent);
    /// Mutes, or makes audible.
    void toggle();

    std::vector<Trouble> take_troubles() { return settings_.take_troubles(); }

private:
    static constexpr int usual_percent = 80;

    std::int64_t last_change() const;

    std::filesystem::path folder_;
    std::int64_t read_at_ = last_change();
    Settings settings_{folder_};
};

} // namespace kit

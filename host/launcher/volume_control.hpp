#pragma once

#include "kit/store/volume.hpp"
#include "kit/ui/button.hpp"

#include <wx/panel.h>
#include <wx/slider.h>

namespace host {

/// A mute button and a slider for the volume that all games share.
class VolumeControl : public wxPanel {
public:
    /// `folder` is the data folder of the plugin that gives sound.
    VolumeControl(wxWindow* parent, const std::filesystem::path& folder);

    /// Takes up what a game has changed.
    void refresh();

private:
    class MuteButton;

    void save_slider();
    void show_volume();

    kit::Volume volume_;
    MuteButton* mute_;
    wxSlider* slider_;
};

} // namespace host

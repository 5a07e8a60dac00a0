#include "launcher/volume_control.hpp"

#include "launcher/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/dialogs.hpp"
#include "kit/ui/screens.hpp"

#include <wx/sizer.h>

namespace host {
namespace {

/// Each step is a write to the disk, so a drag has few of them.
constexpr int percent_a_step = 10;

} // namespace

class VolumeControl::MuteButton : public kit::Button {
public:
    MuteButton(wxWindow* parent, std::function<void()> on_press)
        : Button(parent, launcher_look(), {}, std::move(on_press)) {
        wxWindow::SetMinSize(kit::dip(*this, {40, 44}));
    }

    void show(bool on) {
        on_ = on;
        set_text(on ? kit::tr("Sound is on") : kit::tr("Sound is off"));
        SetToolTip(text());
    }

private:
    void paint(kit::Painter& painter, const kit::Box& box) override {
        if (HasFocus())
            painter.outline(box, look().accent, 2, 12);
        if (hovered())
            painter.fill(kit::inset(box, 4), kit::faded(look().text, 0.1), 8);
        const auto stroke = [&](const kit::Point& from, const kit::Point& to) {
            painter.line(box.GetCentre() + from, box.GetCentre() + to, on_ ? look().text : look().muted, 2);
        };
        for (const double side : {-1.0, 1.0}) {
            stroke({-10, 0}, {-10, 3 * side});
            stroke({-10, 3 * side}, {-6, 3 * side});
            stroke({-6, 3 * side}, {0, 8 * side});
            stroke({0, 8 * side}, {0, 0});
            if (on_) {
                stroke({4, 3 * side}, {5, 0});
                stroke({8, 7 * side}, {10, 2 * side});
                stroke({10, 2 * side}, {10, 0});
            } else {
                stroke({5, 3 * side}, {11, -3 * side});
            }
        }
    }

    bool on_ = true;
};

VolumeControl::VolumeControl(wxWindow* parent, const std::filesystem::path& folder)
    : wxPanel(parent), volume_(folder), mute_(new MuteButton(this,
                                                             [this] {
                                                                 volume_.refresh();
                                                                 volume_.toggle();
                                                                 show_volume();
                                                             })),
      slider_(new wxSlider(this, wxID_ANY, 0, 0, 100 / percent_a_step, wxDefaultPosition, {kit::dip(*this, 96), -1})) {
    kit::name_control(*slider_, kit::tr("Volume"));
    slider_->SetPageSize(2);
    slider_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) { save_slider(); });
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(mute_);
    row->Add(slider_, wxSizerFlags().Centre());
    SetSizer(row);
    show_volume();
}

void VolumeControl::refresh() {
    volume_.refresh();
    show_volume();
}

void VolumeControl::save_slider() {
    volume_.refresh();
    volume_.set_percent(slider_->GetValue() * percent_a_step);
    show_volume();
}

void VolumeControl::show_volume() {
    mute_->show(volume_.is_on());
    slider_->SetValue(volume_.percent() / percent_a_step);
    slider_->SetToolTip(kit::tr("Volume of all games: {0} %", volume_.percent()));
    CallAfter([this] { kit::tell(wxGetTopLevelParent(this), launcher_look(), volume_.take_troubles()); });
}

} // namespace host

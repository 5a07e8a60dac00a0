#include "ui/import/waiting.hpp"

#include "ui/art.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/alarm.hpp"
#include "kit/ui/button.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/sizer.h>

#include <future>

namespace millionaire::importer {
namespace {

constexpr std::chrono::milliseconds unnoticed_wait(250);
constexpr std::chrono::milliseconds gauge_interval(50);
constexpr int gauge_steps = 1000;

wxString step_text(Progress::Step step) {
    if (step == Progress::Step::reading)
        return kit::tr("Reading the file…");
    return step == Progress::Step::understanding ? kit::tr("Checking the questions…")
                                                 : kit::tr("Saving the questions…");
}

/// Returns once the work has ended or the user has had enough.
void show_progress(wxWindow* parent, const Progress& progress, const std::future<void>& work) {
    wxDialog dialog(parent, wxID_ANY, kit::tr("Please wait"));
    dialog.SetBackgroundColour(look().background);
    const int gap = kit::dip(dialog, 20);
    const wxSizerFlags band = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap);
    wxStaticText* step = kit::label(&dialog, step_text(progress.step()), look().text, 1.15);
    auto* gauge = new wxGauge(&dialog, wxID_ANY, gauge_steps, wxDefaultPosition, kit::dip(dialog, {420, 14}));
    kit::name_control(*gauge, kit::tr("Progress"));
    const auto close = [&dialog] {
        if (dialog.IsModal())
            dialog.EndModal(wxID_CANCEL);
    };
    auto* cancel = new kit::Button(&dialog, look(), kit::tr("Cancel (Esc)"), close);
    kit::on_key(dialog, WXK_ESCAPE, close);

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(step, band);
    column->Add(gauge, band);
    column->Add(cancel, wxSizerFlags().Right().Border(wxALL, gap - kit::dip(dialog, 4)));
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    cancel->SetFocus();

    kit::Alarm alarm([&] {
        if (work.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            return close();
        step->SetLabelText(step_text(progress.step()));
        gauge->SetValue(std::min(gauge_steps, static_cast<int>(progress.share() * gauge_steps)));
        alarm.set(gauge_interval);
    });
    alarm.set(gauge_interval);
    dialog.ShowModal();
}

} // namespace

bool wait_for(wxWindow* parent, const std::function<void(Progress&)>& work) {
    std::atomic<bool> cancelled = false;
    Progress progress(cancelled);
    std::future<void> running = std::async(std::launch::async, work, std::ref(progress));
    if (running.wait_for(unnoticed_wait) != std::future_status::ready)
        show_progress(parent, progress, running);
    cancelled = true;
    try {
        running.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace millionaire::importer

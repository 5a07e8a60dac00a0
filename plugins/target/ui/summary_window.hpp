#pragma once

#include "store/history.hpp"

#include "kit/ui/look.hpp"
#include "kit/ui/screens.hpp"

#include <wx/choice.h>
#include <wx/frame.h>
#include <wx/panel.h>
#include <wx/sizer.h>

namespace target {

struct Summary {
    std::size_t preset = 0;
    Result result;
    Record record;
    /// False when looking back at a stored round.
    bool just_played = false;
    bool new_best = false;
    std::vector<kit::Trouble> troubles;
};

/// Every shot of a round, its total, and how it compares with the rounds before.
class SummaryWindow : public wxFrame {
public:
    SummaryWindow(const kit::Screen& screen, Summary summary, std::function<void(std::size_t preset)> on_play);

private:
    wxSizer* make_heading();
    wxSizer* make_figures();
    wxWindow* make_shot_list();
    wxSizer* make_charts();
    wxSizer* make_controls();
    void play();

    Summary summary_;
    std::function<void(std::size_t)> on_play_;
    kit::Look look_;
    wxPanel* panel_;
    wxChoice* preset_choice_ = nullptr;
};

} // namespace target

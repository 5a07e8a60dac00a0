#include "ui/room/options_dialog.hpp"

#include "ui/art.hpp"
#include "ui/form.hpp"
#include "ui/words.hpp"

#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

namespace millionaire {
namespace {

wxString fault_text(const LadderFault& fault) {
    switch (fault.kind) {
    case LadderFault::Kind::not_a_sum:
        return tr("Line {0} of the ladder must be one whole number, of at most twelve digits.", fault.line);
    case LadderFault::Kind::not_rising:
        return tr("Line {0} of the ladder must be above zero and above the line before.", fault.line);
    case LadderFault::Kind::too_many:
        return tr("The ladder can have at most {0} sums.", most_written_rungs);
    case LadderFault::Kind::empty:
        break;
    }
    return tr("The ladder needs at least one sum.");
}

/// `chosen` stays on the list while it is unplugged, so that a game can be set up away from the projector.
std::vector<wxString> display_names(int chosen) {
    std::vector<wxString> names{tr("No, leave the window as it is")};
    for (const kit::Screen& screen : kit::all_screens())
        names.push_back(tr("Display {0} ({1} × {2})", names.size(), screen.whole.width, screen.whole.height));
    while (std::ssize(names) <= std::clamp(chosen, 2, 16))
        names.push_back(tr("Display {0} (not connected now)", names.size()));
    return names;
}

class OptionsDialog : public Form {
public:
    OptionsDialog(wxWindow* parent, const RoomOptions& options) : Form(parent, tr("Room options")) {
        auto* left = new wxBoxSizer(wxVERTICAL);
        left->Add(kit::label(this, tr("Room options"), look().accent, 1.5, true),
                  wxSizerFlags().Border(wxBOTTOM, gap()));
        every_question_ = add_check(*left, tr("Ask every question, in the author’s order"), false);
        goes_on_ = add_check(*left, tr("Go on after a wrong answer"), false);
        real_audience_ = add_check(*left, tr("Ask a real audience, and type in its show of hands"), false);
        wxFlexGridSizer* grid = new_grid();
        clock_ = add_choice(*grid, tr("Clock"), {tr("Always runs"), tr("Has a pause key (S)"), tr("No clock")}, 0);
        display_ = add_choice(*grid, tr("Full screen"), display_names(options.display), 0);
        currency_ = add_text(*grid, tr("Currency"), {});
        currency_->SetMaxLength(16);
        currency_->SetHint(tr("$, or any other: €, points, sweets"));
        left->Add(grid, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, gap()));
        left->Add(
            note(tr("These are remembered for this pack. Games that they change rank apart from classic ones."), 400));

        auto* right = new wxFlexGridSizer(1, gap() / 2, 0);
        right->AddGrowableCol(0);
        rungs_ = add_text(*right, tr("Ladder"), {}, 13, wxTE_PROCESS_ENTER);
        right->Add(note(tr("A sum on each line, from the lowest. A star marks a guaranteed one."), 210));
        left->AddSpacer(gap());
        left->AddStretchSpacer();
        left->Add(new kit::Button(this, look(), tr("Back to the classic rules"), [this] { show({}); }));

        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(left, wxSizerFlags(1).Expand().Border(wxRIGHT, 3 * gap()));
        columns->Add(right);
        show(options);
        finish(columns, tr("Save (Enter)"), 700);
        every_question_->SetFocus();
    }

    const RoomOptions& options() const { return options_; }

private:
    wxStaticText* note(const wxString& text, int width) {
        wxStaticText* made = kit::label(this, {}, look().muted);
        kit::set_wrapped(*made, text, kit::dip(*this, width));
        return made;
    }

    void show(const RoomOptions& options) {
        every_question_->SetValue(options.every_question);
        goes_on_->SetValue(options.goes_on);
        real_audience_->SetValue(options.real_audience);
        clock_->SetSelection(static_cast<int>(options.clock));
        display_->SetSelection(std::min(options.display, static_cast<int>(display_->GetCount()) - 1));
        currency_->ChangeValue(kit::to_wx(options.ladder.currency));
        rungs_->ChangeValue(kit::to_wx(write_rungs(options.ladder.rungs)));
    }

    bool accept() override {
        const auto read = read_rungs(kit::to_utf8(rungs_->GetValue()));
        if (const auto* fault = std::get_if<LadderFault>(&read))
            return complain(*rungs_, fault_text(*fault));
        options_ = {.every_question = every_question_->GetValue(),
                    .goes_on = goes_on_->GetValue(),
                    .real_audience = real_audience_->GetValue(),
                    .clock = static_cast<Clock>(clock_->GetSelection()),
                    .ladder = {std::get<std::vector<Rung>>(read), typed_in(*currency_)},
                    .display = display_->GetSelection()};
        return true;
    }

    RoomOptions options_;
    wxCheckBox* every_question_;
    wxCheckBox* goes_on_;
    wxCheckBox* real_audience_;
    wxChoice* clock_;
    wxChoice* display_;
    wxTextCtrl* currency_;
    wxTextCtrl* rungs_;
};

} // namespace

std::optional<RoomOptions> ask_for_options(wxWindow* parent, const RoomOptions& options) {
    OptionsDialog dialog(parent, options);
    return dialog.ask() ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace millionaire

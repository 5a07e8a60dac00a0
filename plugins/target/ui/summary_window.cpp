#include "ui/summary_window.hpp"

#include "ui/art.hpp"
#include "ui/charts.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/button.hpp"
#include "kit/ui/dialogs.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/table.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

namespace target {
namespace {

using kit::tr;

wxString verdict(const Summary& summary) {
    if (!summary.just_played)
        return summary.result.shots.empty() ? tr("No round played yet") : tr("Your last round");
    if (!summary.result.complete)
        return tr("Round ended early, so it sets no best");
    return summary.new_best ? tr("New personal best!") : tr("Round complete");
}

template <class Value, class Format>
wxString or_dash(const std::optional<Value>& value, Format format) {
    return value ? format(*value) : kit::to_wx("–");
}

} // namespace

SummaryWindow::SummaryWindow(const kit::Screen& screen, Summary summary, std::function<void(std::size_t)> on_play)
    : wxFrame(nullptr, wxID_ANY, tr("Target: summary")), summary_(std::move(summary)), on_play_(std::move(on_play)),
      look_(look()), panel_(new wxPanel(this)) {
    kit::centre_on(screen, *this, {860, 600});
    kit::set_icon(*this, kit::svg("icon.svg"));
    panel_->SetBackgroundColour(look_.background);
    const int gap = kit::dip(*this, 16);
    const wxSizerFlags band = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap);

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(make_heading(), band);
    if (!summary_.troubles.empty()) {
        wxStaticText* warning = kit::label(panel_, {}, look_.accent);
        kit::set_wrapped(*warning, kit::explain(summary_.troubles), GetClientSize().x - 2 * gap);
        column->Add(warning, band);
    }
    column->Add(make_figures(), band);
    auto* middle = new wxBoxSizer(wxHORIZONTAL);
    middle->Add(make_shot_list(), wxSizerFlags().Expand().Border(wxRIGHT, gap));
    middle->Add(make_charts(), wxSizerFlags(1).Expand());
    column->Add(middle, wxSizerFlags(band).Proportion(1));
    column->Add(make_controls(), wxSizerFlags().Expand().Border(wxALL, gap * 3 / 4));
    panel_->SetSizer(column);
    SetMinClientSize(column->GetMinSize());
    wxFrame::Layout();
    panel_->Layout();

    kit::on_key(*this, WXK_ESCAPE, [this] { Close(); });
    // Enter plays from anywhere but a button, which takes it for itself.
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        if (kit::key_of(event) == WXK_RETURN && dynamic_cast<kit::Button*>(FindFocus()) == nullptr)
            play();
        else
            event.Skip();
    });
}

wxSizer* SummaryWindow::make_heading() {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(kit::label(panel_, result_text(presets[summary_.preset], summary_.result), look_.text, 2, true),
             wxSizerFlags().Centre());
    row->AddStretchSpacer();
    row->Add(
        kit::label(panel_, verdict(summary_), summary_.new_best ? look_.accent : look_.muted, 1.1, summary_.new_best),
        wxSizerFlags().Centre());
    return row;
}

wxSizer* SummaryWindow::make_figures() {
    const Record& record = summary_.record;
    const std::array<std::pair<wxString, wxString>, 6> figures{{
        {tr("Targets let pass"), kit::to_wx(std::to_string(summary_.result.let_pass))},
        {tr("Mean reaction"), or_dash(summary_.result.mean_reaction(), reaction_text)},
        {tr("Best round"), or_dash(record.best_total, score_text)},
        {tr("Best shot"), or_dash(record.best_shot, score_text)},
        {tr("Fastest hit"), or_dash(record.fastest_hit, reaction_text)},
        {tr("Rounds"), kit::to_wx(std::to_string(record.rounds))},
    }};
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (const auto& [caption, value] : figures) {
        if (!row->IsEmpty())
            row->Add(kit::dip(*this, 12), 0, 1);
        auto* cell = new wxBoxSizer(wxVERTICAL);
        cell->Add(kit::label(panel_, caption, look_.muted));
        cell->Add(kit::label(panel_, value, look_.text, 1.35, true));
        row->Add(cell);
    }
    return row;
}

wxWindow* SummaryWindow::make_shot_list() {
    auto* list = new kit::Table(panel_, tr("Shots"), {{tr("Shot"), 64}, {tr("Score"), 116}, {tr("Reaction"), 84}});
    list->SetMinSize(kit::dip(*this, {290, 200}));
    list->show_rows(summary_.result.shots.size(), [shots = summary_.result.shots](std::size_t row, std::size_t column) {
        const Shot& shot = shots[row];
        if (column == 0)
            return kit::to_wx(std::to_string(row + 1));
        if (column == 1)
            return shot.hit() ? score_text(shot.score) : tr("{0} (miss)", score_text(shot.score));
        return reaction_text(shot.reaction);
    });
    return list;
}

wxSizer* SummaryWindow::make_charts() {
    auto* plot = new kit::Canvas(panel_, [this](kit::Painter& painter, const kit::Box& box) {
        paint_plot(painter, box, look_, summary_.result);
    });
    auto* progress = new kit::Canvas(panel_, [this](kit::Painter& painter, const kit::Box& box) {
        paint_progress(painter, box, look_, presets[summary_.preset], summary_.record);
    });
    kit::describe(*plot, kit::Role::picture, tr("Where the shots fell"));
    kit::describe(*progress, kit::Role::picture, tr("Progress over the latest rounds"));
    plot->SetMinSize(kit::dip(*this, {420, 190}));
    progress->SetMinSize(kit::dip(*this, {420, 95}));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(plot, wxSizerFlags(2).Expand().Border(wxBOTTOM, kit::dip(*this, 12)));
    column->Add(progress, wxSizerFlags(1).Expand());
    return column;
}

wxSizer* SummaryWindow::make_controls() {
    preset_choice_ = new wxChoice(panel_, wxID_ANY);
    for (const Preset& preset : presets)
        preset_choice_->Append(preset_text(preset));
    preset_choice_->SetSelection(static_cast<int>(summary_.preset));
    kit::name_control(*preset_choice_, tr("Next round"));
    auto* again = new kit::Button(
        panel_, look_, tr("Play (Enter)"), [this] { play(); }, kit::Button::Weight::main);
    again->SetFocus();

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(preset_choice_, wxSizerFlags().Centre().Border(wxLEFT | wxRIGHT, kit::dip(*this, 4)));
    row->AddStretchSpacer();
    row->Add(again);
    row->Add(new kit::Button(panel_, look_, tr("Quit (Esc)"), [this] { Close(); }));
    return row;
}

void SummaryWindow::play() {
    on_play_(static_cast<std::size_t>(preset_choice_->GetSelection()));
}

} // namespace target

#include "ui/scores_dialog.hpp"

#include "ui/words.hpp"

#include "kit/ui/button.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/table.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/dialog.h>
#include <wx/sizer.h>

namespace unitris {
namespace {

using kit::tr;

std::vector<kit::Table::Column> columns_of(Mode mode) {
    if (mode == Mode::classic)
        return {{tr("Place"), 70}, {tr("Time"), 110}, {tr("Blocks"), 90}, {tr("Date"), 150}};
    return {{tr("Place"), 70}, {tr("Name"), 170}, {tr("Score"), 84}, {tr("Level"), 70},
            {tr("Chain"), 76}, {tr("Time"), 80},  {tr("Date"), 150}};
}

/// The cells after the place.
std::vector<wxString> cells_of(Mode mode, const Entry& entry) {
    const Result& result = entry.result;
    if (mode == Mode::classic)
        return {time_text(result.lasted), number_text(result.blocks), kit::date_text(entry.played)};
    return {kit::to_wx(entry.name),    number_text(result.score),
            number_text(result.level), number_text(result.longest_chain),
            time_text(result.lasted),  kit::date_text(entry.played)};
}

} // namespace

void show_scores(wxWindow& parent, Mode mode, const std::vector<Entry>& entries, std::size_t rank) {
    // The list is the desktop's own, so the window around it keeps to the desktop's colours in both modes.
    const kit::Look look = Theme(Mode::classic).look;
    const wxString title = mode == Mode::classic ? tr("Best times") : tr("High scores");
    wxDialog dialog(&parent, wxID_ANY, title);
    dialog.SetBackgroundColour(look.background);
    const int gap = kit::dip(dialog, 16);
    const wxSizerFlags band = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, gap);
    const auto close = [&dialog] { dialog.EndModal(wxID_OK); };

    auto* table = new kit::Table(&dialog, title, columns_of(mode));
    table->SetMinSize(kit::dip(dialog, {mode == Mode::classic ? 450 : 730, 320}));
    table->show_rows(entries.size(), [mode, entries](std::size_t row, std::size_t column) {
        return column == 0 ? number_text(static_cast<int>(row + 1)) : cells_of(mode, entries[row])[column - 1];
    });

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(kit::label(&dialog, mode_name(mode) + ": " + title.Lower(), look.accent, 1.7, true), band);
    if (entries.empty())
        column->Add(kit::label(&dialog, tr("Play a game, and it shows here."), look.muted), band);
    column->Add(table, wxSizerFlags(band).Proportion(1));
    column->Add(new kit::Button(&dialog, look, tr("Close (Esc)"), close, kit::Button::Weight::main),
                wxSizerFlags().Right().Border(wxALL, gap * 3 / 4));
    for (const int key : {WXK_ESCAPE, WXK_RETURN})
        kit::on_key(dialog, key, close);
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    table->SetFocus();
    if (rank >= 1 && rank <= entries.size())
        table->highlight(rank - 1);
    dialog.ShowModal();
}

} // namespace unitris

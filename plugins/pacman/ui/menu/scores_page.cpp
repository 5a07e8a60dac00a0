#include "ui/menu/pages.hpp"

#include "ui/theme.hpp"
#include "ui/words.hpp"

#include "kit/ui/table_look.hpp"
#include "kit/ui/widgets.hpp"

namespace pacman {
namespace {

wxString cell_text(const Entry& entry, std::size_t place, std::size_t column) {
    const std::array<wxString, 7> cells{std::to_wstring(place),
                                        kit::to_wx(entry.name),
                                        std::to_wstring(entry.score),
                                        std::to_wstring(entry.level),
                                        kit::clock_text(std::chrono::seconds(entry.play_seconds)),
                                        options_text(entry.options),
                                        kit::date_text(std::chrono::sys_seconds(std::chrono::seconds(entry.date)))};
    return cells[column];
}

} // namespace

ScoresPage::ScoresPage(const Context& context, Ranking& ranking, const std::optional<Entry>& newest)
    : Page(context), ranking_(ranking) {
    using kit::tr;
    if (newest) {
        newest_ = newest->id;
        filter_ = {newest->options.board, newest->options.difficulty};
    }
    auto* filters = new wxBoxSizer(wxHORIZONTAL);
    const auto add = [&](const wxString& title, const std::vector<wxString>& names,
                         std::optional<std::size_t>& wanted) {
        const auto choose = [this, &wanted](std::size_t choice) {
            wanted = choice == 0 ? std::nullopt : std::optional(choice - 1);
            list();
        };
        auto* chooser = new Chooser(this, title, names, wanted ? *wanted + 1 : 0, choose, context.back);
        filters->Add(chooser, static_cast<int>(names.size()));
        return chooser;
    };
    Chooser* first = add(tr("Board"), names_of(boards, {tr("All")}), filter_.board);
    add(tr("Difficulty"), names_of(difficulties, {tr("All")}), filter_.difficulty);

    table_ = new kit::Table(this, tr("High Scores"),
                            {{"#", 48},
                             {tr("Name"), 190},
                             {tr("Score"), 84},
                             {tr("Level"), 68},
                             {tr("Time"), 68},
                             {tr("Game"), 150},
                             {tr("Date"), 130}});
    kit::dress(*table_, look());
    count_ = caption(" ");
    auto* body = new wxBoxSizer(wxVERTICAL);
    body->Add(filters, wxSizerFlags().Expand());
    body->Add(table_, wxSizerFlags(1).Expand().Border(wxALL, dip(4)));
    body->Add(count_, wxSizerFlags().Expand().Border(wxLEFT, dip(4)));
    arrange(tr("High Scores"), body, tr("← →: filter  ·  Tab: move"), {back_button()}, first);
    list();
}

void ScoresPage::list() {
    const std::vector<Entry> entries = ranking_.entries(filter_);
    table_->show_rows(entries.size(), [entries](std::size_t row, std::size_t column) {
        return cell_text(entries[row], row + 1, column);
    });
    count_->SetLabel(entries.empty() ? kit::tr("No scores here yet.")
                                     : kit::tr_count("{0} game", "{0} games", std::ssize(entries)));
    for (std::size_t row = 0; row < entries.size(); ++row) {
        if (entries[row].id == newest_)
            table_->CallAfter([table = table_, row] { table->highlight(row); }); // Once it has a size to scroll in.
    }
}

} // namespace pacman

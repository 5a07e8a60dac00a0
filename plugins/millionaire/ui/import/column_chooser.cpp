#include "ui/import/column_chooser.hpp"

#include "import/sample.hpp"
#include "rules/question.hpp"
#include "ui/art.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/sizer.h>

namespace millionaire::importer {
namespace {

constexpr int lists_across = 6;
constexpr int most_lists_down = 2;

struct Meaning {
    Column column;
    wxString name;
};

std::vector<Meaning> meanings() {
    std::vector<Meaning> all{{{Role::unused}, kit::tr("Not used")},
                             {{Role::question}, kit::tr("Question")},
                             {{Role::right}, kit::tr("The right one")},
                             {{Role::wrong}, kit::tr("A wrong one")}};
    for (std::size_t place = 0; place < answer_places; ++place)
        all.push_back({{Role::answer, place}, kit::tr("Answer {0}", std::string{letter_of(place)})});
    all.insert(all.end(), {{{Role::level}, kit::tr("Level")},
                           {{Role::category}, kit::tr("Category")},
                           {{Role::explanation}, kit::tr("Explanation")},
                           {{Role::type}, kit::tr("Type")},
                           {{Role::keep_order}, kit::tr("Keep order")}});
    return all;
}

/// Its title or else its first cell, since the user knows a column by one of those. Empty for an empty column.
std::string_view caption_of(const Sheet& sheet, const Layout& layout, std::size_t column) {
    if (column < layout.titles.size() && !layout.titles[column].empty())
        return layout.titles[column];
    for (std::size_t index = layout.first_row; index < std::min(sheet.size(), layout.first_row + sampled_rows);
         ++index) {
        if (sheet[index].filled() > 1 && !sheet[index][column].empty())
            return sheet[index][column];
    }
    return {};
}

} // namespace

ColumnChooser::ColumnChooser(wxWindow* parent, std::function<void()> on_change)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL),
      on_change_(std::move(on_change)) {
    wxScrolledWindow::SetBackgroundColour(look().background);
    SetScrollRate(0, kit::dip(*parent, 10));
}

void ColumnChooser::show(const Sheet& sheet, const importer::Layout& layout) {
    DestroyChildren();
    lists_.assign(layout.columns.size(), nullptr);
    wxArrayString names;
    for (const Meaning& meaning : meanings())
        names.push_back(meaning.name);

    const int gap = kit::dip(*this, 6);
    auto* grid = new wxGridSizer(lists_across, gap, 2 * gap);
    int height = 0;
    for (std::size_t column = 0; column < lists_.size(); ++column) {
        const wxString caption = kit::to_wx(excerpt(caption_of(sheet, layout, column)));
        if (caption.empty())
            continue;
        wxStaticText* title =
            kit::label(this, caption, look().muted, 1, false, wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE);
        auto* list = lists_[column] = new wxChoice(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, names);
        kit::name_control(*list, kit::tr("Column: {0}", caption));
        list->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { on_change_(); });
        auto* cell = new wxBoxSizer(wxVERTICAL);
        for (wxWindow* part : std::initializer_list<wxWindow*>{title, list}) {
            part->SetMinSize({kit::dip(*this, 60), part->GetBestSize().y});
            cell->Add(part, wxSizerFlags().Expand().Border(wxBOTTOM, gap / 3));
        }
        grid->Add(cell, wxSizerFlags().Expand());
        height = cell->GetMinSize().y;
    }
    SetSizer(grid);
    SetMinSize({-1, std::min(grid->GetEffectiveRowsCount(), most_lists_down) * (height + gap)});
    FitInside();
    select(layout.columns);
}

void ColumnChooser::select(const std::vector<Column>& columns) {
    const std::vector<Meaning> all = meanings();
    for (std::size_t column = 0; column < lists_.size(); ++column) {
        const auto found = std::ranges::find(all, columns[column], &Meaning::column);
        if (lists_[column] != nullptr)
            lists_[column]->SetSelection(found == all.end() ? 0 : static_cast<int>(found - all.begin()));
    }
}

std::vector<Column> ColumnChooser::chosen() const {
    const std::vector<Meaning> all = meanings();
    std::vector<Column> columns;
    for (const wxChoice* list : lists_)
        columns.push_back(list != nullptr ? all[static_cast<std::size_t>(list->GetSelection())].column : Column());
    return columns;
}

} // namespace millionaire::importer

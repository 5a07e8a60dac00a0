#include "launcher/game_list.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/translation.hpp"

#include <wx/image.h>

#include <algorithm>

namespace host {
namespace {

constexpr int icon_side = 40;
constexpr int row_height = 54;

} // namespace

class GameList::Model : public wxDataViewVirtualListModel {
public:
    enum Column : unsigned { icon, name };

    Model(const wxWindow& window, Icons& icons) : window_(window), icons_(icons) {}

    void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
        if (row >= entries.size())
            return;
        if (column == name) {
            value = entries[row]->name;
            return;
        }
        // Padded to the row's height, which GTK takes from the tallest cell alone.
        const int side = window_.ToPhys(kit::dip(window_, icon_side));
        const int padding = side * (row_height - icon_side) / icon_side / 2;
        const wxImage image = icons_.of(entries[row]->plugin).GetBitmap({side, side}).ConvertToImage();
        wxImage padded(side, side + 2 * padding);
        padded.InitAlpha();
        std::fill_n(padded.GetAlpha(), padded.GetWidth() * padded.GetHeight(), wxALPHA_TRANSPARENT);
        padded.Paste(image, 0, padding);
        wxBitmap bitmap(padded);
        bitmap.SetScaleFactor(window_.GetDPIScaleFactor()); // On Windows the constructor ignores a scale.
        value << bitmap;
    }

    bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override { return false; }

    std::vector<const Entry*> entries;

private:
    const wxWindow& window_;
    Icons& icons_;
};

GameList::GameList(wxWindow* parent, Icons& icons)
    : wxDataViewCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxDV_SINGLE | wxDV_NO_HEADER),
      model_(new Model(*this, icons)) {
    kit::name_control(*this, kit::tr("Games"));
    wxDataViewCtrl::SetFont(GetFont().Scaled(1.2F).Bold());
    wxDataViewCtrl::AssociateModel(model_);
    model_->DecRef();
    AppendBitmapColumn(wxString(), Model::icon, wxDATAVIEW_CELL_INERT, kit::dip(*this, icon_side + 20));
    AppendTextColumn(wxString(), Model::name, wxDATAVIEW_CELL_INERT, kit::dip(*this, 120));
    wxDataViewCtrl::SetRowHeight(kit::dip(*this, row_height));
}

void GameList::show(std::vector<const Entry*> entries, const std::string& selected_id) {
    // Emptied first: the list may look at its old rows while it drops them.
    model_->entries.clear();
    model_->Reset(0);
    model_->entries = std::move(entries);
    model_->Reset(static_cast<unsigned>(model_->entries.size()));
    const auto found =
        std::ranges::find(model_->entries, selected_id, [](const Entry* one) { return one->plugin.manifest.id; });
    select(found == model_->entries.end() ? 0 : static_cast<std::size_t>(found - model_->entries.begin()));
}

// GTK keeps a picture of the rows, which Refresh() alone would only show again.
void GameList::redraw() {
    for (unsigned row = 0; row < model_->GetCount(); ++row)
        model_->RowChanged(row);
}

bool GameList::is_empty() const {
    return model_->entries.empty();
}

const Entry* GameList::selected() const {
    const wxDataViewItem item = GetSelection();
    return item.IsOk() && model_->GetRow(item) < model_->entries.size() ? model_->entries[model_->GetRow(item)]
                                                                        : nullptr;
}

void GameList::move_selection(int rows) {
    // Above the first row it wraps round to a row that isn't there, and stays.
    select(selected() != nullptr ? model_->GetRow(GetSelection()) + static_cast<unsigned>(rows) : 0);
}

void GameList::select(std::size_t row) {
    if (row >= model_->entries.size())
        return;
    const wxDataViewItem item = model_->GetItem(static_cast<unsigned>(row));
    SetCurrentItem(item);
    Select(item);
    EnsureVisible(item);
}

} // namespace host

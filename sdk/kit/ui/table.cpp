#include "kit/ui/table.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/screens.hpp"

namespace kit {

class Table::Model : public wxDataViewVirtualListModel {
public:
    Cell cell;

    void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
        value = row < GetCount() ? cell(row, column) : wxString();
    }
    bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override { return false; }
};

Table::Table(wxWindow* parent, const wxString& name, const std::vector<Column>& columns)
    : wxDataViewCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxDV_SINGLE), model_(new Model) {
    wxDataViewCtrl::AssociateModel(model_);
    model_->DecRef();
    name_control(*this, name);
    unsigned index = 0;
    for (const Column& column : columns)
        AppendTextColumn(column.title, index++, wxDATAVIEW_CELL_INERT, dip(*parent, column.width), column.align);
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { event.Skip(!is_from_pad(event) || !follow_pad(key_of(event))); });
}

/// Up and down choose a row, and left and right leave the table, since a pad has no Tab.
bool Table::follow_pad(int key) {
    if (key == WXK_LEFT || key == WXK_RIGHT) {
        Navigate(key == WXK_LEFT ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
        return true;
    }
    if (key != WXK_UP && key != WXK_DOWN)
        return false;
    const int row = HasSelection() ? static_cast<int>(model_->GetRow(GetSelection())) + (key == WXK_UP ? -1 : 1) : 0;
    if (row >= 0 && row < static_cast<int>(model_->GetCount()))
        highlight(static_cast<std::size_t>(row));
    return true;
}

void Table::show_rows(std::size_t count, Cell cell) {
    model_->Reset(0);
    model_->cell = std::move(cell);
    model_->Reset(static_cast<unsigned>(count));
}

void Table::change_row(std::size_t row, std::size_t count) {
    const auto changed = static_cast<unsigned>(row);
    if (count > model_->GetCount()) {
        model_->RowInserted(changed);
    } else if (count < model_->GetCount()) {
        model_->RowDeleted(changed);
    } else {
        for (unsigned beside = changed == 0 ? 0 : changed - 1; beside <= changed + 1 && beside < count; ++beside)
            model_->RowChanged(beside);
    }
    Refresh();
}

void Table::highlight(std::size_t row) {
    const wxDataViewItem item = model_->GetItem(static_cast<unsigned>(row));
    // With single selection, SetCurrentItem() only selects, and GTK's arrow keys would go on from the old row.
    ToggleWindowStyle(wxDV_MULTIPLE);
    SetCurrentItem(item);
    ToggleWindowStyle(wxDV_MULTIPLE);
    Select(item);
    EnsureVisible(item);
}

std::optional<std::size_t> Table::selected_row() const {
    const wxDataViewItem item = GetSelection();
    return item.IsOk() ? std::optional<std::size_t>(model_->GetRow(item)) : std::nullopt;
}

} // namespace kit

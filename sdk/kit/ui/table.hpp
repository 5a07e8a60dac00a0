#pragma once

#include <wx/dataview.h>

#include <functional>
#include <optional>
#include <vector>

namespace kit {

/// A native scrolling list that asks only for the cells on view, so any number of rows costs the same.
class Table : public wxDataViewCtrl {
public:
    struct Column {
        wxString title;
        int width; ///< Device-independent pixels. The last column takes what is left.
        wxAlignment align = wxALIGN_LEFT;
    };
    using Cell = std::function<wxString(std::size_t row, std::size_t column)>;

    /// `name` is for screen readers.
    Table(wxWindow* parent, const wxString& name, const std::vector<Column>& columns);

    void show_rows(std::size_t count, Cell cell);

    /// Keeps the scrolling, after `row` was added or removed, or changed along with its neighbours. `count` is how many
    /// there are now.
    void change_row(std::size_t row, std::size_t count);

    /// Selects a row and scrolls to it.
    void highlight(std::size_t row);

    std::optional<std::size_t> selected_row() const;

private:
    class Model;

    bool follow_pad(int key);

    Model* model_;
};

} // namespace kit

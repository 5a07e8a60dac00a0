#pragma once

#include "launcher/entry.hpp"
#include "launcher/icons.hpp"

#include <wx/dataview.h>

namespace host {

/// The games, by icon and name, in a native list that asks only for the rows on view.
class GameList : public wxDataViewCtrl {
public:
    GameList(wxWindow* parent, Icons& icons);

    /// Selects the game with this id, or else the first. The entries must outlive the next call.
    void show(std::vector<const Entry*> entries, const std::string& selected_id);

    void redraw();
    bool is_empty() const;
    /// Null if there is none.
    const Entry* selected() const;
    void move_selection(int rows);

private:
    class Model;

    void select(std::size_t row);

    Model* model_;
};

} // namespace host

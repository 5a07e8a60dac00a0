#pragma once

#include "import/layout.hpp"

#include <wx/choice.h>
#include <wx/scrolwin.h>

#include <functional>

namespace millionaire::importer {

/// For each of a sheet's columns, its name and a list of what it may hold.
class ColumnChooser : public wxScrolledWindow {
public:
    ColumnChooser(wxWindow* parent, std::function<void()> on_change);

    /// Makes the lists anew.
    void show(const Sheet& sheet, const importer::Layout& layout);

    void select(const std::vector<Column>& columns);
    std::vector<Column> chosen() const;

private:
    std::function<void()> on_change_;
    /// By column; null for one that is empty.
    std::vector<wxChoice*> lists_;
};

} // namespace millionaire::importer

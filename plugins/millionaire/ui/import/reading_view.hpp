#pragma once

#include "import/reading.hpp"

#include "kit/ui/table.hpp"

#include <wx/sizer.h>

namespace millionaire::importer {

/// Two lists: the questions that were understood, and the rows that were skipped.
class ReadingView {
public:
    /// Of each list. GTK's would stall for seconds on a million.
    static constexpr std::size_t most_rows = 20'000;

    /// Adds them to `column`, a sizer of `parent`.
    ReadingView(wxWindow* parent, wxSizer& column, int border);

    /// It must stay where it is until the next call.
    void show(const Reading& reading);

private:
    kit::Table* questions_;
    kit::Table* skipped_;
};

} // namespace millionaire::importer

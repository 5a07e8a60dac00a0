#pragma once

#include "store/scoreboard.hpp"
#include "store/shelf.hpp"

class wxWindow;

namespace millionaire {

/// What the user does to a whole pack through dialogs.
class Workshop {
public:
    Workshop(wxWindow* parent, Shelf& shelf, Scoreboard& scoreboard)
        : parent_(parent), shelf_(shelf), scoreboard_(scoreboard) {}

    /// Names a new pack and opens it in the editor. 0 if cancelled.
    PackId write_new();
    void edit(const Pack& pack);
    void rename(Pack pack);
    void set_options(const Pack& pack);
    void export_file(const Pack& pack);
    void remove(const Pack& pack);

private:
    wxWindow* parent_;
    Shelf& shelf_;
    Scoreboard& scoreboard_;
};

} // namespace millionaire

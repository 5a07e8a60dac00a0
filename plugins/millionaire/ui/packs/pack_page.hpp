#pragma once

#include "store/shelf.hpp"
#include "ui/menus.hpp"

namespace millionaire {

/// One pack, and all that can be done with it.
class PackPage : public Menu {
public:
    struct Handlers {
        Command play;
        Command set_options;
        Command edit;
        Command scoreboard;
        Command rename;
        Command export_file;
        Command remove;
        Command back;
    };

    PackPage(wxWindow* parent, Shelf& shelf, const Pack& pack, const Handlers& handlers);
};

} // namespace millionaire

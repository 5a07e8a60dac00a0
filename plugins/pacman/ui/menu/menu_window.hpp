#pragma once

#include "ui/menu/page.hpp"

#include <wx/frame.h>

namespace pacman {

/// Shows one page at a time.
class MenuWindow : public wxFrame {
public:
    MenuWindow();

    /// Takes a page that was made with this window as its parent.
    void turn_to(Page* page);

private:
    Page* page_ = nullptr;
};

} // namespace pacman

#pragma once

#include "ui/art.hpp"
#include "ui/backdrop.hpp"

#include <wx/panel.h>

#include <optional>
#include <vector>

namespace millionaire {

/// One screen of the game: widgets in front of the studio. They are placed and drawn on a sheet of a fixed size,
/// which is zoomed to fit the window.
class Scene : public wxPanel {
public:
    static constexpr double width = 1200;
    static constexpr double height = 720;

    /// `centre` is where on the sheet the lights point.
    explicit Scene(wxWindow* parent, double centre = width / 2);

    /// Sees each key before the focused widget does, and says whether it took it. `key` is as kit::key_of() names it.
    virtual bool take_key(int key) = 0;

    void place(wxWindow& widget, const Box& box);

    /// Paints what lies behind a widget and switches to the sheet's units. Gives the widget's box in those.
    Box begin_painting(Painter& painter, const wxWindow& widget) const;

protected:
    void set_mood(Mood mood);

private:
    /// Window coordinates to one unit of the sheet.
    double zoom() const;
    void lay_out();
    void paint_backdrop(Painter& painter, wxPoint origin) const;

    double centre_;
    std::optional<Mood> mood_;
    wxGraphicsBitmap backdrop_;
    std::vector<std::pair<wxWindow*, Box>> places_;
};

} // namespace millionaire

#pragma once

#include "launcher/entry.hpp"

#include "kit/ui/button.hpp"

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace host {

/// All about the selected game, and what can be done with it.
class DetailsPanel : public wxPanel {
public:
    DetailsPanel(wxWindow* parent, std::function<void()> on_play, std::function<void()> on_remove);

    void show(const Entry& entry, const wxBitmapBundle& icon);
    /// In place of a game.
    void show_notice(const wxString& heading, const wxString& text);
    void show_starting(bool starting);

private:
    void show_banner(const wxBitmapBundle& icon, const wxString& title, const wxString& subtitle);
    void paint_banner(kit::Painter& painter, const kit::Box& box) const;
    wxStaticText* add_fact(wxSizer& row, const wxString& caption);
    void wrap_and_lay_out();

    kit::Look look_;
    wxBitmapBundle icon_;
    wxString title_;
    wxString subtitle_;
    wxString description_;
    wxString result_;

    kit::Canvas* banner_;
    wxStaticText* description_label_;
    wxSizer* game_parts_;
    wxStaticText* result_label_;
    wxStaticText* last_played_label_;
    wxStaticText* time_played_label_;
    kit::Button* play_;
};

} // namespace host

#pragma once

#include "launcher/details_panel.hpp"
#include "launcher/game_list.hpp"
#include "launcher/problem_panel.hpp"
#include "launcher/volume_control.hpp"

#include <wx/frame.h>

namespace host {

/// Shows the games and passes on what the player asks for.
class MainWindow : public wxFrame {
public:
    struct Handlers {
        std::function<void(const Entry&)> play;
        std::function<void(const Entry&)> remove;
        std::function<void(std::vector<fs::path>)> add;
        std::function<void()> open_folder;
        /// A language code, or nothing for the system's.
        std::function<void(std::string)> set_language;
    };

    MainWindow(Handlers handlers, const std::string& language_choice);

    /// Keeps the selection. At first it is the game last played.
    void show(const Catalog& catalog, const std::map<std::string, PlayRecord>& records);
    /// With the data folder of the plugin that gives sound, if there is one.
    void show_volume(const std::optional<fs::path>& folder);
    /// Clears the search to get there.
    void select(const std::string& id);
    void show_starting(bool starting) { details_->show_starting(starting); }

private:
    wxSizer* make_tool_bar(const std::string& language_choice);
    void choose_files();
    void show_matches();
    void show_selection();
    void with_selection(const std::function<void(const Entry&)>& action) const;
    void on_key(wxKeyEvent& event);
    void type_into_search(wxKeyEvent& event);

    Handlers handlers_;
    std::vector<Entry> entries_;
    std::string selected_id_;
    Icons icons_{[this] {
        list_->redraw();
        show_selection();
    }};

    wxPanel* panel_;
    wxSizer* tool_bar_ = nullptr;
    VolumeControl* volume_ = nullptr;
    wxTextCtrl* search_ = nullptr;
    GameList* list_ = nullptr;
    DetailsPanel* details_ = nullptr;
    ProblemPanel* problems_ = nullptr; ///< Made when first needed.
};

} // namespace host

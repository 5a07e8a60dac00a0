#pragma once

#include "launcher/folder_watch.hpp"
#include "launcher/game_run.hpp"
#include "launcher/main_window.hpp"

#include "kit/ui/app.hpp"
#include "kit/ui/dialogs.hpp"

#include <future>

namespace host {

/// Keeps the window in step with the plugins folders, and does what the player asks for there.
class Launcher : public wxEvtHandler {
public:
    /// `first_scan` has been running while the toolkit started.
    Launcher(Folders folders, std::future<Catalog> first_scan);

private:
    void open_window();
    void show_games();
    void show_volume();
    void rescan();
    void set_language(const std::string& code);
    void add(const std::vector<fs::path>& sources);
    void remove(const Entry& entry);
    void open_folder();

    void play(const Entry& entry);
    void ask_about_hang(const Entry& entry, Stage stage);
    void on_game_ended(const Entry& entry, const GameRun::Outcome& outcome);

    void come_back();
    void say(const wxString& heading, const wxString& text);

    Folders folders_;
    kit::Settings settings_;
    Records records_;
    Catalog catalog_;
    std::map<std::string, PlayRecord> played_;
    kit::Owned<MainWindow> window_;
    FolderWatch watch_;

    std::unique_ptr<GameRun> run_;
    kit::Question* hang_question_ = nullptr;
    bool game_is_up_ = false;
};

} // namespace host

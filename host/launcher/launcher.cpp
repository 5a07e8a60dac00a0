#include "launcher/launcher.hpp"

#include "catalog/install.hpp"
#include "launcher/log_dialog.hpp"
#include "runner/private_copy.hpp"

#include <dropcade/sound.h>

#include <wx/utils.h>

namespace host {

Launcher::Launcher(Folders folders, std::future<Catalog> first_scan)
    : folders_(std::move(folders)), settings_(folders_.data()), records_(folders_),
      watch_(folders_.plugins(), folders_.data(), [this] { rescan(); }) {
    std::error_code ignored; // Adding a game reports it.
    fs::create_directories(Folders::user_plugins(), ignored);
    open_window();
    catalog_ = first_scan.get();
    show_games();
    window_->Show();
    CallAfter([this] { kit::tell(window_.get(), launcher_look(), kit::take_troubles(settings_, records_)); });
}

void Launcher::open_window() {
    kit::set_language(chosen_language(settings_));
    window_ = kit::make_window<MainWindow>(
        MainWindow::Handlers{
            .play = [this](const Entry& entry) { play(entry); },
            .remove = [this](const Entry& entry) { remove(entry); },
            .add = [this](const std::vector<fs::path>& sources) { add(sources); },
            .open_folder = [this] { open_folder(); },
            .set_language = [this](const std::string& code) { CallAfter([this, code] { set_language(code); }); },
        },
        settings_.text(language_setting));
    window_->Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent&) { kit::quit(); });
}

void Launcher::show_games() {
    played_ = records_.all();
    window_->show(catalog_, played_);
    show_volume();
}

void Launcher::show_volume() {
    const Plugin* provider = catalog_.provider_of(DROPCADE_SOUND);
    window_->show_volume(provider != nullptr ? std::optional(folders_.data_of(provider->manifest.id)) : std::nullopt);
}

void Launcher::rescan() {
    if (game_is_up_)
        return;
    if (Catalog found = scan(folders_.plugins()); found != catalog_ || records_.all() != played_) {
        catalog_ = std::move(found);
        show_games();
    }
}

void Launcher::set_language(const std::string& code) {
    settings_.set(language_setting, code);
    const wxRect place = window_->GetRect();
    open_window();
    window_->SetSize(place);
    show_games();
    window_->Show();
    kit::tell(window_.get(), launcher_look(), settings_.take_troubles());
}

void Launcher::add(const std::vector<fs::path>& sources) {
    for (const fs::path& source : sources) {
        try {
            const Manifest added = install(source, Folders::user_plugins());
            rescan();
            window_->select(added.id);
        } catch (const std::exception& error) {
            say(kit::tr("{0} was not added", path_text(source.filename())), translated(reason_of(error)));
        }
    }
}

void Launcher::remove(const Entry& entry) {
    kit::Question question(
        window_.get(), launcher_look(), kit::tr("Remove {0}?", entry.name),
        kit::tr("Its scores and settings are kept. This file is deleted:\n{0}", path_text(entry.plugin.file)),
        {kit::tr("Keep it"), kit::tr("Remove")});
    if (question.ask() != 1U)
        return;
    try {
        uninstall(entry.plugin);
    } catch (const std::exception& error) {
        say(kit::tr("{0} was not removed", entry.name), translated(reason_of(error)));
    }
    rescan();
}

void Launcher::open_folder() {
    std::error_code error;
    fs::create_directories(Folders::user_plugins(), error);
    if (error || !wxLaunchDefaultApplication(path_text(Folders::user_plugins())))
        say(kit::tr("The plugins folder could not be opened"), path_text(Folders::user_plugins()));
}

void Launcher::play(const Entry& entry) {
    if (run_)
        return;
    try {
        // What opens a dialog is put off, so that the run is never destroyed beneath one of its own calls.
        run_ = std::make_unique<GameRun>(
            folders_, entry.plugin.file,
            GameRun::Handlers{
                .ready =
                    [this] {
                        game_is_up_ = true;
                        window_->Hide();
                    },
                .hung = [this,
                         entry](Stage stage) { CallAfter([this, entry, stage] { ask_about_hang(entry, stage); }); },
                .recovered =
                    [this] {
                        if (hang_question_ != nullptr && hang_question_->IsModal())
                            hang_question_->EndModal(wxID_CANCEL);
                    },
                .ended =
                    [this, entry](const GameRun::Outcome& outcome) {
                        CallAfter([this, entry, outcome] { on_game_ended(entry, outcome); });
                    },
            });
        window_->show_starting(true);
    } catch (const std::exception& error) {
        say(kit::tr("{0} could not be played", entry.name), translated(reason_of(error)));
    }
}

void Launcher::ask_about_hang(const Entry& entry, Stage stage) {
    come_back();
    while (run_ && run_->is_hung()) {
        kit::Question question(window_.get(), launcher_look(), kit::tr("{0} is not responding", entry.name),
                               hang_text(stage), {kit::tr("Wait"), kit::tr("End the game"), kit::tr("Show the log")});
        hang_question_ = &question;
        const std::optional<std::size_t> answer = question.ask();
        hang_question_ = nullptr;
        if (answer == 2U)
            show_log(window_.get(), entry.name, folders_.log_of(entry.plugin.manifest.id));
        else if (run_ && answer == 1U)
            return run_->end();
        else if (run_)
            run_->wait_longer();
    }
    if (game_is_up_)
        window_->Hide();
}

void Launcher::on_game_ended(const Entry& entry, const GameRun::Outcome& outcome) {
    run_.reset();
    game_is_up_ = false;
    window_->show_starting(false);
    rescan();
    show_volume();
    come_back();
    remove_private_copies();
    if (!outcome.fault.empty()) {
        kit::Question question(window_.get(), launcher_look(), kit::tr("Something went wrong with {0}", entry.name),
                               outcome.fault, {kit::tr("OK"), kit::tr("Show the log")});
        if (question.ask() == 1U)
            show_log(window_.get(), entry.name, folders_.log_of(entry.plugin.manifest.id));
    } else if (!outcome.not_saved.empty()) {
        say(kit::tr("Trouble with saved data"), outcome.not_saved);
    }
}

void Launcher::come_back() {
    window_->Show();
    window_->Raise();
}

void Launcher::say(const wxString& heading, const wxString& text) {
    kit::Question(window_.get(), launcher_look(), heading, text, {kit::tr("OK")}).ask();
}

} // namespace host

#pragma once

#include "store/ranking.hpp"
#include "ui/keymap.hpp"
#include "ui/menu/chooser.hpp"
#include "ui/menu/page.hpp"
#include "ui/menu/preview.hpp"

namespace kit {
class Table;
}

namespace pacman {

struct MainActions {
    std::function<void(const State&)> resume;
    std::function<void()> new_game;
    std::function<void()> scores;
    std::function<void()> help;
    std::function<void()> keys;
    std::function<void()> exit;
};

class MainPage : public Page {
public:
    /// Offers the last of the saved games.
    MainPage(const Context& context, const std::vector<State>& saved, const MainActions& actions);
};

class NewGamePage : public Page {
public:
    NewGamePage(const Context& context, Options options, const std::function<void(Options)>& start);

private:
    void follow_choice();

    Options options_;
    Preview* preview_;
    wxWindow* board_note_;
    wxWindow* difficulty_note_;
};

class ScoresPage : public Page {
public:
    /// Opens on the `newest` entry, among its like, if there is one.
    ScoresPage(const Context& context, Ranking& ranking, const std::optional<Entry>& newest);

private:
    void list();

    Ranking& ranking_;
    std::optional<std::uint64_t> newest_;
    Filter filter_;
    kit::Table* table_;
    wxWindow* count_;
};

class HelpPage : public Page {
public:
    explicit HelpPage(const Context& context);

private:
    /// The frames are drawn one over another.
    wxSizer* entry(const std::vector<std::pair<Sheet, int>>& frames, const wxString& name, const wxString& text);
};

class KeysPage : public Page {
public:
    KeysPage(const Context& context, Keymap& keymap);

private:
    void on_key(wxKeyEvent& event);
    bool move_by_row(int key);
    void await(std::optional<std::size_t> binding);

    Keymap& keymap_;
    std::vector<kit::Button*> buttons_; ///< By binding.
    std::optional<std::size_t> awaited_;
};

} // namespace pacman

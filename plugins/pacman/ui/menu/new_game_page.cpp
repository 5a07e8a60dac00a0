#include "ui/menu/pages.hpp"

#include "ui/theme.hpp"

#include "kit/ui/widgets.hpp"

namespace pacman {
namespace {

State sample_game(Options options) {
    return new_game(options, 3);
}

} // namespace

NewGamePage::NewGamePage(const Context& context, Options options, const std::function<void(Options)>& start)
    : Page(context), options_(options), preview_(new Preview(this, sample_game(options))) {
    using kit::tr;
    const auto start_chosen = [this, start] { start(options_); };
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto add = [&](const wxString& title, std::vector<wxString> names, std::size_t& option, wxWindow*& note) {
        const auto choose = [this, &option](std::size_t choice) {
            option = choice;
            follow_choice();
        };
        const wxSizerFlags text = wxSizerFlags().Expand().Border(wxALL, dip(5));
        column->AddSpacer(dip(28));
        column->Add(kit::label(this, title, look().text, 1.2, true), text);
        auto* chooser = new Chooser(this, title, std::move(names), option, choose, start_chosen);
        column->Add(chooser, wxSizerFlags().Expand());
        note = caption(" \n ");
        column->Add(note, text);
        return chooser;
    };
    Chooser* first = add(tr("Board"), names_of(boards), options_.board, board_note_);
    add(tr("Difficulty"), names_of(difficulties), options_.difficulty, difficulty_note_);
    column->SetMinSize(dip(380), -1);

    auto* body = new wxBoxSizer(wxHORIZONTAL);
    body->Add(column, wxSizerFlags().Border(wxRIGHT, dip(16)));
    body->Add(preview_, wxSizerFlags(1).Expand());
    follow_choice();
    arrange(tr("New Game"), body, tr("← →: change  ·  ↑ ↓: move"),
            {button(tr("Start (Enter)"), start_chosen, kit::Button::Weight::main), back_button()}, first);
}

void NewGamePage::follow_choice() {
    using kit::tr;
    const Vec size = boards[options_.board].size;
    const Difficulty& difficulty = difficulties[options_.difficulty];
    board_note_->SetLabel(tr("{0} × {1} tiles.\nEvery level is a new maze.", size.x, size.y));
    difficulty_note_->SetLabel(tr("Lives: {0}. Fright lasts {1} s.\nGhosts swim {2} tiles a second, and you 7.6.",
                                  difficulty.lives, difficulty.fright_ticks / ticks_a_second,
                                  kit::decimal(difficulty.ghost_speed / 10, 1)));
    preview_->show(sample_game(options_));
    Layout();
}

} // namespace pacman

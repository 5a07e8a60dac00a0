#include "ui/menu/pages.hpp"

#include "rules/steps.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"

namespace pacman {
namespace {

/// A game a few seconds old.
State poster() {
    State state = new_game({.board = 1}, 11);
    for (const Direction way : {Direction::left, Direction::up, Direction::right, Direction::up}) {
        for (int tick = 0; tick < 32; ++tick)
            step(state, {way, way});
    }
    return state;
}

} // namespace

MainPage::MainPage(const Context& context, const std::vector<State>& saved, const MainActions& actions)
    : Page(context) {
    using kit::tr;
    auto* logo =
        new kit::Canvas(this, [](kit::Painter& painter, const kit::Box& box) { painter.picture("logo.svg", box); });
    logo->SetMinSize({dip(313), dip(72)});
    kit::describe(*logo, kit::Role::picture, "Pacman");

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->AddStretchSpacer();
    column->Add(logo, wxSizerFlags().Border(wxBOTTOM, dip(26)));
    kit::Button* first = nullptr;
    const auto add = [&](const wxString& text, std::function<void()> on_press) {
        using Weight = kit::Button::Weight;
        kit::Button* made = button(text, std::move(on_press), first == nullptr ? Weight::main : Weight::ordinary);
        made->SetMinSize({-1, dip(54)});
        column->Add(made, wxSizerFlags().Expand());
        first = first == nullptr ? made : first;
    };
    if (!saved.empty())
        add(tr("Continue"), [resume = actions.resume, state = saved.back()] { resume(state); });
    add(tr("New Game"), actions.new_game);
    add(tr("High Scores"), actions.scores);
    add(tr("How to Play"), actions.help);
    add(tr("Keys"), actions.keys);
    add(tr("Exit"), actions.exit);
    column->AddStretchSpacer();

    auto* picture = new wxBoxSizer(wxVERTICAL);
    picture->Add(new Preview(this, saved.empty() ? poster() : saved.back()), wxSizerFlags(1).Expand());
    if (!saved.empty()) {
        const wxString latest = result_text(saved.back());
        picture->Add(caption(saved.size() == 1 ? tr("Saved: {0}", latest)
                                               : tr("The latest of {1} saved games: {0}", latest, saved.size())),
                     wxSizerFlags().Centre());
    }
    auto* body = new wxBoxSizer(wxHORIZONTAL);
    body->Add(column, wxSizerFlags().Expand().Border(wxRIGHT, dip(24)));
    body->Add(picture, wxSizerFlags(1).Expand());
    arrange({}, body, tr("↑ ↓: choose  ·  Enter or pad A: open  ·  M or pad Back: sound  ·  Esc or pad B: exit"), {},
            first);
}

} // namespace pacman

#include "ui/menu/pages.hpp"

#include "ui/theme.hpp"
#include "ui/words.hpp"

#include "kit/ui/widgets.hpp"

namespace pacman {

HelpPage::HelpPage(const Context& context) : Page(context) {
    using kit::tr;
    const std::array<std::pair<wxString, wxString>, hunters.size()> ghosts{{
        {tr("Squid"), tr("Goes straight for you.")},
        {tr("Jelly"), tr("Heads you off, four tiles ahead.")},
        {tr("Octopus"), tr("Closes in from the side where Squid isn't.")},
        {tr("Urchin"), tr("Bold from afar, shy up close.")},
    }};
    auto* left = new wxGridSizer(1);
    left->Add(entry({{sheets::energizer, 2}}, tr("Pearls"), tr("Eat them all: 10 points, or 50 for a great one.")));
    left->Add(entry({{sheets::frightened, 0}}, tr("Fright"), tr("After a great pearl, eat ghosts: 200 to 1600.")));
    for (std::size_t index = 0; index < ghosts.size(); ++index)
        left->Add(entry({{sheets::ghosts[index], 0}, {sheets::eyes, 3}}, ghosts[index].first, ghosts[index].second));

    auto* right = new wxGridSizer(1);
    for (const UpgradeKind& kind : upgrade_kinds)
        right->Add(entry({{sheets::upgrades, static_cast<int>(kind.upgrade)}}, upgrade_name(kind.upgrade),
                         upgrade_effect(kind.upgrade)));

    auto* body = new wxBoxSizer(wxHORIZONTAL);
    body->Add(left, wxSizerFlags(1).Expand());
    body->Add(right, wxSizerFlags(1).Expand());
    kit::Button* back = back_button();
    arrange(tr("How to Play"), body, tr("Ghosts drop the upgrades. They work together, and a second one adds time."),
            {back}, back);
}

wxSizer* HelpPage::entry(const std::vector<std::pair<Sheet, int>>& frames, const wxString& name, const wxString& text) {
    auto* picture = new kit::Stage(this, [frames, sprites = Sprites()](kit::Scene& scene, const wxSize& size) mutable {
        sprites = Sprites(size.x);
        for (const auto& [sheet, number] : frames)
            scene.push_back(kit::Stamp::at(sprites.frame(sheet, number), {}));
    });
    picture->SetMinSize({dip(56), dip(56)});
    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(kit::label(this, name, look().text, 1.2, true));
    wxStaticText* explanation = kit::label(this, {}, look().muted);
    kit::set_wrapped(*explanation, text, dip(325));
    words->Add(explanation);

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(picture, wxSizerFlags().Centre().Border(wxRIGHT, dip(12)));
    row->Add(words, wxSizerFlags().Centre());
    return row;
}

} // namespace pacman

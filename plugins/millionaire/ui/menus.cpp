#include "ui/menus.hpp"

#include "ui/faces.hpp"
#include "ui/words.hpp"

#include "kit/ui/app.hpp"

namespace millionaire {
namespace {

void add_title(Scene* scene) {
    new Sign<TitleFace>(scene, {270, 22, 660, 340}, {tr("MILLIONAIRE")});
}

} // namespace

bool Menu::take_key(int key) {
    const auto found = keys_.find(key);
    if (found != keys_.end())
        found->second();
    return found != keys_.end();
}

Control<ButtonFace>* Menu::add_button(const Box& box, const ButtonFace& face, const Command& command, int key) {
    if (key != WXK_NONE && face.live)
        add_key(key, command);
    return new Control<ButtonFace>(this, box, command, face);
}

MainMenu::MainMenu(wxWindow* parent, const Handlers& handlers) : Menu(parent) {
    add_title(this);
    double top = 319;
    const auto next_place = [&top] { return Box(400, top += 57, 400, 52); };
    add_button(next_place(), {tr("Start")}, handlers.start)->SetFocus();
    add_button(next_place(), {tr("Scoreboard")}, handlers.scoreboard);
    add_button(next_place(), {tr("Your own questions")}, handlers.packs);
    add_button(next_place(), {tr("Authors")}, handlers.authors);
    add_button(next_place(), {tr("Quit")}, kit::quit, WXK_ESCAPE);
    new Sign<HintFace>(this, {150, 670, 900, 40},
                       {tr("Arrows: choose     Enter: open     M: sound     F11: full screen     Esc: quit")});
}

Authors::Authors(wxWindow* parent, const Command& back) : Menu(parent) {
    add_title(this);
    new Sign<BannerFace>(this, {200, 390, 800, 236},
                         {tr("Made by"),
                          colours::sky,
                          tr("The Dropcade contributors"),
                          tr("Free software under the MIT licence."),
                          tr("Language models wrote the built-in questions and labelled their levels."),
                          {}},
                         kit::Canvas::Keys::takes);
    add_button({470, 658, 260, 48}, {tr("Menu (Esc)")}, back, WXK_ESCAPE)->SetFocus();
    add_key(WXK_RETURN, back);
}

} // namespace millionaire

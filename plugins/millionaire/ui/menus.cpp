#include "ui/menus.hpp"

#include "ui/control_faces.hpp"
#include "ui/faces.hpp"
#include "ui/widgets.hpp"
#include "ui/words.hpp"

#include "kit/ui/app.hpp"

namespace millionaire {
namespace {

void add_title(Scene* scene) {
    new Sign<TitleFace>(scene, {270, 30, 660, 340}, {tr("MILLIONAIRE")});
}

} // namespace

MainMenu::MainMenu(wxWindow* parent, const Handlers& handlers) : Scene(parent) {
    add_title(this);
    double top = 334;
    const auto add = [&](const wxString& text, const std::function<void()>& on_press) {
        return new Control<ButtonFace>(this, {410, top += 66, 380, 58}, on_press, {text});
    };
    add(tr("Start"), handlers.start)->SetFocus();
    add(tr("Scoreboard"), handlers.scoreboard);
    add(tr("Authors"), handlers.authors);
    add(tr("Quit"), kit::quit);
    new Sign<TextFace>(
        this, {150, 674, 900, 30},
        {tr("Arrows: choose     Enter: open     M: sound     F11: full screen     Esc: quit"), 16, colours::mist});
}

bool MainMenu::take_key(int key) {
    if (key == WXK_ESCAPE)
        kit::quit();
    return key == WXK_ESCAPE;
}

Authors::Authors(wxWindow* parent, std::function<void()> back) : Scene(parent), back_(std::move(back)) {
    add_title(this);
    new Sign<BannerFace>(this, {200, 390, 800, 236},
                         {tr("Made by"),
                          colours::sky,
                          tr("The Dropcade contributors"),
                          tr("Free software under the MIT licence."),
                          tr("Language models wrote the questions and labelled their levels."),
                          {}},
                         kit::Canvas::Keys::takes);
    (new Control<ButtonFace>(this, {470, 658, 260, 48}, back_, {tr("Menu (Esc)")}))->SetFocus();
}

bool Authors::take_key(int key) {
    const bool leaves = key == WXK_ESCAPE || key == WXK_RETURN;
    if (leaves)
        back_();
    return leaves;
}

} // namespace millionaire

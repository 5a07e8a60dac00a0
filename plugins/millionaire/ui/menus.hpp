#pragma once

#include "ui/control_faces.hpp"
#include "ui/widgets.hpp"

#include <functional>
#include <map>

namespace millionaire {

using Command = std::function<void()>;

/// A scene of buttons, some of which have a key.
class Menu : public Scene {
public:
    using Scene::Scene;

    bool take_key(int key) override;

protected:
    Control<ButtonFace>* add_button(const Box& box, const ButtonFace& face, const Command& command, int key = WXK_NONE);
    void add_key(int key, const Command& command) { keys_[key] = command; }

private:
    std::map<int, Command> keys_;
};

class MainMenu : public Menu {
public:
    struct Handlers {
        Command start;
        Command scoreboard;
        Command packs;
        Command authors;
    };

    MainMenu(wxWindow* parent, const Handlers& handlers);
};

class Authors : public Menu {
public:
    Authors(wxWindow* parent, const Command& back);
};

} // namespace millionaire

#pragma once

#include "ui/scene.hpp"

#include <functional>

namespace millionaire {

class MainMenu : public Scene {
public:
    struct Handlers {
        std::function<void()> start;
        std::function<void()> scoreboard;
        std::function<void()> authors;
    };

    MainMenu(wxWindow* parent, const Handlers& handlers);

    bool take_key(int key) override;
};

class Authors : public Scene {
public:
    Authors(wxWindow* parent, std::function<void()> back);

    bool take_key(int key) override;

private:
    std::function<void()> back_;
};

} // namespace millionaire

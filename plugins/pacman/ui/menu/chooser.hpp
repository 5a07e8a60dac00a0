#pragma once

#include "kit/ui/button.hpp"
#include "kit/ui/translation.hpp"

namespace pacman {

/// A row of choices, one of them lit. Left and Right or a click choose; Enter presses it, like any button.
class Chooser : public kit::Button {
public:
    Chooser(wxWindow* parent, const wxString& title, std::vector<wxString> choices, std::size_t chosen,
            std::function<void(std::size_t)> on_choice, std::function<void()> on_enter);

private:
    void paint(kit::Painter& painter, const kit::Box& box) override;
    void choose(std::size_t choice);

    wxString title_;
    std::vector<wxString> choices_;
    std::size_t chosen_;
    std::function<void(std::size_t)> on_choice_;
};

/// The translated names of boards or difficulties, after `first` if there is one.
template <class Items>
std::vector<wxString> names_of(const Items& items, std::vector<wxString> first = {}) {
    for (const auto& item : items)
        first.push_back(kit::tr(item.name));
    return first;
}

} // namespace pacman

#pragma once

#include "rules/grid.hpp"

#include "kit/store/settings.hpp"

#include <wx/event.h>

#include <optional>

namespace pacman {

/// The first four are the Directions.
enum class Action { up, left, down, right, pause };

/// Two keys for each action, as kit::key_at() names them. They are numbered: 2 * action, and one more.
class Keymap {
public:
    static constexpr std::size_t bindings = 10;

    explicit Keymap(kit::Settings& settings);

    /// A pad's directions hold whatever the arrow keys have been changed to.
    std::optional<Action> action_of(const wxKeyEvent& event) const;
    wxString key_name(std::size_t binding) const;

    /// Not those that the windows need, such as Esc and the mute key, nor modifiers.
    static bool can_bind(int key);

    /// A binding that had the key gets this one's in exchange, so that no key does two things.
    void bind(std::size_t binding, int key);
    void reset();

    /// One line that names all the controls.
    wxString summary() const;

private:
    void save();

    kit::Settings& settings_;
    std::array<int, bindings> keys_;
};

} // namespace pacman

#include "ui/keymap.hpp"

#include "kit/ui/gamepads.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/speaker.hpp"
#include "kit/ui/translation.hpp"

#include <wx/accel.h>

#include <algorithm>
#include <sstream>

namespace pacman {
namespace {

constexpr std::array<int, Keymap::bindings> default_keys{WXK_UP, 'W',       WXK_LEFT, 'A', WXK_DOWN,
                                                         'S',    WXK_RIGHT, 'D',      'P', WXK_SPACE};

} // namespace

Keymap::Keymap(kit::Settings& settings) : settings_(settings), keys_() {
    std::istringstream stored(settings.text("keys"));
    for (int& key : keys_)
        stored >> key;
    if (!std::ranges::all_of(keys_, can_bind))
        keys_ = default_keys;
}

std::optional<Action> Keymap::action_of(const wxKeyEvent& event) const {
    const std::array<int, bindings>& keys = kit::is_from_pad(event) ? default_keys : keys_;
    const auto found = std::ranges::find(keys, kit::key_at(event));
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Action>((found - keys.begin()) / 2));
}

wxString Keymap::key_name(std::size_t binding) const {
    const int key = keys_[binding];
    if (key >= WXK_LEFT && key <= WXK_DOWN)
        return kit::to_wx(std::array{"←", "↑", "→", "↓"}[slot(key - WXK_LEFT)]);
    return key == WXK_SPACE ? kit::tr("Space") : wxAcceleratorEntry(wxACCEL_NORMAL, key).ToString();
}

bool Keymap::can_bind(int key) {
    if (key == kit::Speaker::mute_key)
        return false;
    const auto among = [key](int first, int last) { return key >= first && key <= last; };
    return among(WXK_SPACE, WXK_DELETE) || among(WXK_END, WXK_DOWN) || among(WXK_F1, WXK_F9) ||
           among(WXK_PAGEUP, WXK_PAGEDOWN) || key == WXK_INSERT || key == WXK_PAUSE || key == WXK_BACK;
}

void Keymap::bind(std::size_t binding, int key) {
    std::ranges::replace(keys_, key, int{keys_[binding]});
    keys_[binding] = key;
    save();
}

void Keymap::reset() {
    keys_ = default_keys;
    save();
}

void Keymap::save() {
    std::string text;
    for (const int key : keys_)
        text += std::to_string(key) + ' ';
    settings_.set("keys", text);
}

wxString Keymap::summary() const {
    if (kit::Gamepads::any_plugged())
        return kit::tr("Stick or D-pad: swim  ·  Start: pause  ·  Back or M: sound  ·  B or Esc: save and leave");
    const auto moves = [this](std::size_t first) {
        return key_name(first) + ' ' + key_name(first + 2) + ' ' + key_name(first + 4) + ' ' + key_name(first + 6);
    };
    return kit::tr("{0} or {1}: swim  ·  {2}: pause  ·  M: sound  ·  F11: full screen  ·  Esc: save and leave",
                   moves(0), moves(1), key_name(2 * slot(Action::pause)));
}

} // namespace pacman

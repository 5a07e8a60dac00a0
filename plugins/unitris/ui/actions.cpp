#include "ui/actions.hpp"

#include "kit/ui/keys.hpp"

namespace unitris {
namespace {

Action action_by_place(int key) {
    switch (key) {
    case WXK_LEFT:
    case 'A':
        return Action::left;
    case WXK_RIGHT:
    case 'D':
        return Action::right;
    case WXK_DOWN:
    case 'S':
        return Action::down;
    case WXK_UP:
    case WXK_SPACE:
    case 'W':
        return Action::drop;
    default:
        return Action::other;
    }
}

} // namespace

Action action_of(const wxKeyEvent& event) {
    // A release counts whatever else is held, or its key would stick.
    if (event.GetEventType() == wxEVT_KEY_DOWN && (event.HasModifiers() || event.MetaDown()))
        return Action::none;
    switch (kit::key_of(event)) {
    case WXK_ALT:
    case WXK_CONTROL:
    case WXK_SHIFT:
    case WXK_WINDOWS_LEFT:
    case WXK_WINDOWS_RIGHT:
        return Action::none;
    case WXK_RETURN:
        return Action::confirm;
    case WXK_ESCAPE:
        return Action::back;
    case WXK_PAUSE:
    case 'P':
        return Action::pause;
    case 'H':
        return Action::scores;
    default:
        return action_by_place(kit::key_at(event));
    }
}

} // namespace unitris

#include "kit/ui/gamepads.hpp"

#include "kit/ui/effect_frame.hpp"
#include "kit/ui/keys.hpp"
#include "kit/ui/speaker.hpp"

namespace kit {
namespace {

int usual_key(int button) {
    static const std::map<int, int> keys{{DROPCADE_BUTTON_UP, WXK_UP},     {DROPCADE_BUTTON_DOWN, WXK_DOWN},
                                         {DROPCADE_BUTTON_LEFT, WXK_LEFT}, {DROPCADE_BUTTON_RIGHT, WXK_RIGHT},
                                         {DROPCADE_BUTTON_A, WXK_RETURN},  {DROPCADE_BUTTON_START, WXK_RETURN},
                                         {DROPCADE_BUTTON_B, WXK_ESCAPE},  {DROPCADE_BUTTON_BACK, Speaker::mute_key}};
    return keys.contains(button) ? keys.at(button) : WXK_NONE;
}

int button_of(Stick::Lean lean) {
    return DROPCADE_BUTTON_UP + static_cast<int>(lean) - static_cast<int>(Stick::Lean::up);
}

/// True if the window took it.
bool send_key(wxWindow& window, wxEventType type, int key) {
    PadKeyEvent event(type);
    event.m_keyCode = key;
    event.SetEventObject(&window);
    event.SetId(window.GetId());
    return window.GetEventHandler()->ProcessEvent(event);
}

} // namespace

Gamepads::Gamepads(Handlers handlers)
    : handlers_(std::move(handlers)), service_(DROPCADE_GAMEPADS, [this](const void* table) {
          table_ = static_cast<const dropcade_gamepads*>(table);
          if (table_ != nullptr)
              table_->listen(hear, this);
      }) {}

Gamepads::~Gamepads() {
    if (table_ != nullptr)
        table_->listen(nullptr, nullptr);
}

void DROPCADE_CALL Gamepads::hear(void* self, const dropcade_pad_event* event) {
    auto* gamepads = static_cast<Gamepads*>(self);
    gamepads->service_.CallAfter([gamepads, copy = *event] { gamepads->take(copy); });
}

void Gamepads::take(const dropcade_pad_event& event) {
    if (event.kind == DROPCADE_PAD_PLUGGED)
        pads_.try_emplace(event.pad);
    plugged = pads_.size();
    if (!pads_.contains(event.pad))
        return;
    Pad& pad = pads_.at(event.pad);
    if (event.kind == DROPCADE_PAD_AXIS) {
        lean(pad, event);
    } else if (event.kind == DROPCADE_PAD_BUTTON && event.value != 0) {
        press(pad, event.control);
    } else if (event.kind == DROPCADE_PAD_BUTTON) {
        release(pad, event.control);
    } else if (event.kind == DROPCADE_PAD_UNPLUGGED) {
        Pad gone = std::move(pads_.extract(event.pad).mapped());
        plugged = pads_.size();
        while (!gone.held.empty())
            release(gone, gone.held.begin()->first);
        handlers_.unplugged();
    }
}

void Gamepads::lean(Pad& pad, const dropcade_pad_event& event) {
    const int axis = event.control;
    if (axis != DROPCADE_AXIS_LEFT_X && axis != DROPCADE_AXIS_LEFT_Y)
        return;
    const Stick::Lean before = pad.stick.lean;
    (axis == DROPCADE_AXIS_LEFT_X ? pad.stick.x : pad.stick.y) = event.value;
    pad.stick.settle();
    const Stick::Lean now = pad.stick.lean;
    // Queued, since a key may open a dialog, and the pad may be gone when that closes.
    const auto report = [&](Stick::Lean lean, int down) {
        const dropcade_pad_event button{sizeof button, DROPCADE_PAD_BUTTON, event.pad, button_of(lean), down};
        if (now != before && lean != Stick::Lean::none)
            hear(this, &button);
    };
    report(before, 0);
    report(now, 1);
}

void Gamepads::press(Pad& pad, int button) {
    const wxWeakRef<wxWindow> window(wxWindow::FindFocus());
    auto* top = dynamic_cast<wxTopLevelWindow*>(wxGetTopLevelParent(window.get()));
    if (top == nullptr || !in_foreground(*top) || pad.held.contains(button))
        return;
    const int special = handlers_.key_for ? handlers_.key_for(button) : WXK_NONE;
    const int key = special != WXK_NONE ? special : usual_key(button);
    if (key == WXK_NONE)
        return;
    pad.held.emplace(button, Held{key, window});
    if (!send_key(*window, wxEVT_CHAR_HOOK, key) && window)
        send_key(*window, wxEVT_KEY_DOWN, key);
}

/// To the window that got the press, wherever the focus has gone since, so that no key sticks.
void Gamepads::release(Pad& pad, int button) {
    if (const auto held = pad.held.extract(button); held && held.mapped().window)
        send_key(*held.mapped().window, wxEVT_KEY_UP, held.mapped().key);
}

} // namespace kit

#pragma once

#include "kit/ui/late_service.hpp"

#include <dropcade/sound.h>

#include <string_view>
#include <vector>

namespace kit {

/// Plays the asset NAME.wav once. Nothing happens without a Speaker, the asset, the media plugin or a device.
void play_sound(std::string_view name);

/// Loops the asset NAME.wav until another is named; no name means silence. Naming the same again changes nothing.
void play_music(std::string_view name = {});

/// A game has sound, and the mute key, for as long as it has one of these. Make it before the first window.
class Speaker : private wxEventFilter {
public:
    /// It works in every window, except while text is being typed.
    static constexpr int mute_key = 'M';

    /// `key_is_taken` says when a screen has a use of its own for the mute key.
    explicit Speaker(std::function<bool()> key_is_taken = {});
    ~Speaker() override;

private:
    friend void play_sound(std::string_view name);
    friend void play_music(std::string_view name);
    using Request = std::function<void(const dropcade_sound&)>;

    int FilterEvent(wxEvent& event) override;
    void ask(Request request);

    std::function<bool()> key_is_taken_;
    const dropcade_sound* sound_ = nullptr;
    bool loading_ = true;
    std::vector<Request> early_; ///< Made while loading.
    std::string_view music_;
    LateService service_;
};

} // namespace kit

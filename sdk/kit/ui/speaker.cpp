#include "kit/ui/speaker.hpp"

#include "kit/base/assets.hpp"
#include "kit/ui/keys.hpp"

#include <wx/filedlg.h>
#include <wx/textentry.h>

namespace kit {
namespace {

Speaker* current_speaker = nullptr;

std::string_view wav_named(std::string_view name) {
    const auto found = assets().find(std::string(name) + ".wav");
    return found == assets().end() ? std::string_view() : found->second;
}

uint32_t length_of(std::string_view wav) {
    return static_cast<uint32_t>(wav.size());
}

} // namespace

void play_sound(std::string_view name) {
    if (const std::string_view wav = wav_named(name); current_speaker != nullptr && !wav.empty())
        current_speaker->ask([wav](const dropcade_sound& sound) { sound.play(wav.data(), length_of(wav)); });
}

void play_music(std::string_view name) {
    const std::string_view wav = wav_named(name);
    if (current_speaker != nullptr && std::exchange(current_speaker->music_, wav).data() != wav.data())
        current_speaker->ask([wav](const dropcade_sound& sound) { sound.set_music(wav.data(), length_of(wav)); });
}

Speaker::Speaker(std::function<bool()> key_is_taken)
    : key_is_taken_(std::move(key_is_taken)), service_(DROPCADE_SOUND, [this](const void* table) {
          sound_ = static_cast<const dropcade_sound*>(table);
          loading_ = false;
          for (Request& request : std::exchange(early_, {}))
              ask(std::move(request));
      }) {
    current_speaker = this;
    wxEvtHandler::AddFilter(this);
}

Speaker::~Speaker() {
    wxEvtHandler::RemoveFilter(this);
    play_music();
    current_speaker = nullptr;
}

void Speaker::ask(Request request) {
    if (loading_)
        early_.push_back(std::move(request));
    else if (sound_ != nullptr)
        request(*sound_);
}

int Speaker::FilterEvent(wxEvent& event) {
    // Both, since a window that has captured the mouse gets no hook.
    if (event.GetEventType() != wxEVT_CHAR_HOOK && event.GetEventType() != wxEVT_KEY_DOWN)
        return Event_Skip;
    const auto& key = static_cast<const wxKeyEvent&>(event);
    // On Windows the hook also hears what is typed in the system's file dialog.
    auto* const window = dynamic_cast<wxWindow*>(event.GetEventObject());
    const bool takes_text = window == nullptr || dynamic_cast<wxTextEntry*>(window) != nullptr ||
                            dynamic_cast<wxFileDialog*>(window) != nullptr;
    const bool types = takes_text && !is_from_pad(key);
    if (key_of(key) != mute_key || key.HasModifiers() || types || (key_is_taken_ && key_is_taken_()))
        return Event_Skip;
    if (!is_repeat(key)) {
        ask([](const dropcade_sound& sound) {
            if (sound.toggle_mute() != 0)
                play_sound("sound-on");
        });
    }
    event.Skip(false);
    return Event_Processed;
}

} // namespace kit

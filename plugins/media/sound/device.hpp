#pragma once

#include "sound/amplifier.hpp"
#include "sound/wav.hpp"

#include <SDL_mixer.h>

#include <map>
#include <memory>

namespace media {

/// The default sound device, open for as long as this lives. For one thread; its calls may block.
class Device {
public:
    /// Mixes in the format of `first`. Throws SdlError.
    Device(Wav first, float gain);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    void set_gain(float gain);
    void play(Wav effect);
    void set_music(Wav music);

    static bool is_playing() { return Mix_Playing(-1) > 0; }
    /// It was unplugged, or its server has gone.
    bool is_lost() const { return lost_; }

private:
    using Chunk = std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)>;

    /// Null if it is no WAV.
    Mix_Chunk* decoded(Wav wav);
    Mix_Chunk* decode(Wav wav) const;
    static int SDLCALL notice_loss(void* self, SDL_Event* event);
    static void SDLCALL finish_mix(void* self, Uint8* bytes, int length);

    Format format_;
    Amplifier amplifier_;
    std::map<const char*, Chunk> chunks_;
    Wav music_;
    int music_voice_ = 0;
    std::atomic<bool> lost_ = false;
};

} // namespace media

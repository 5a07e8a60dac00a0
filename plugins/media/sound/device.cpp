#include "sound/device.hpp"

#include "subsystem.hpp"

namespace media {
namespace {

/// Each is mixed at an eighth of its level, so that their sum can't overflow, and the amplifier makes up for it.
constexpr int voices = 8;
/// The first two, so that one loop can fade into the next.
constexpr int music_voices = 2;
constexpr int effects_group = 1;
constexpr int fade_ms = 150;

} // namespace

Device::Device(Wav first, float gain)
    : format_(read_plain(first).value_or(PlainWav()).format), amplifier_(gain * voices) {
    const int buffer_frames = format_.rate < 44100 ? 256 : 512; // 12 ms at most, which is how long an effect may wait.
    if (Mix_OpenAudioDevice(format_.rate, AUDIO_S16SYS, format_.channels, buffer_frames, nullptr, 0) != 0)
        throw SdlError();
    Mix_AllocateChannels(voices);
    Mix_GroupChannels(music_voices, voices - 1, effects_group);
    Mix_SetPostMix(finish_mix, this);
    SDL_AddEventWatch(notice_loss, this);
}

Device::~Device() {
    SDL_DelEventWatch(notice_loss, this);
    Mix_SetPostMix(nullptr, nullptr);
    chunks_.clear();
    Mix_CloseAudio();
}

void Device::set_gain(float gain) {
    amplifier_.set_gain(gain * voices);
}

void Device::play(Wav effect) {
    const int unused = Mix_GroupAvailable(effects_group);
    if (Mix_Chunk* chunk = decoded(effect))
        Mix_PlayChannel(unused >= 0 ? unused : std::max(Mix_GroupOldest(effects_group), music_voices), chunk, 0);
}

void Device::set_music(Wav music) {
    if (music.data() == music_.data())
        return;
    music_ = music;
    Mix_FadeOutChannel(music_voice_, fade_ms);
    if (Mix_Chunk* chunk = decoded(music)) {
        music_voice_ = (music_voice_ + 1) % music_voices;
        // A fade that was cut short leaves its voice turned down.
        Mix_HaltChannel(music_voice_);
        Mix_Volume(music_voice_, MIX_MAX_VOLUME);
        Mix_FadeInChannel(music_voice_, chunk, -1, fade_ms);
    }
}

Mix_Chunk* Device::decoded(Wav wav) {
    if (wav.empty())
        return nullptr;
    const auto [entry, is_new] = chunks_.try_emplace(wav.data(), nullptr, Mix_FreeChunk);
    if (is_new)
        entry->second.reset(decode(wav));
    if (entry->second)
        Mix_VolumeChunk(entry->second.get(), MIX_MAX_VOLUME / voices);
    return entry->second.get();
}

Mix_Chunk* Device::decode(Wav wav) const {
    const std::optional<PlainWav> plain = read_plain(wav);
    if (!plain || plain->format != format_)
        return Mix_LoadWAV_RW(SDL_RWFromConstMem(wav.data(), static_cast<int>(wav.size())), 1);
    // The mixer only reads them.
    auto* samples = reinterpret_cast<Uint8*>(const_cast<char*>(plain->samples.data()));
    return plain->samples.empty() ? nullptr : Mix_QuickLoad_RAW(samples, static_cast<Uint32>(plain->samples.size()));
}

int SDLCALL Device::notice_loss(void* self, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0)
        static_cast<Device*>(self)->lost_ = true;
    return 0;
}

void SDLCALL Device::finish_mix(void* self, Uint8* bytes, int length) {
    static_cast<Device*>(self)->amplifier_.amplify(
        {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(length) / sizeof(std::int16_t)});
}

} // namespace media

#include "pads/pads.hpp"
#include "sound/player.hpp"

#include "kit/base/text.hpp"

#include <dropcade/dropcade.h>
#include <dropcade/sound.h>

namespace {

// Never destroyed: a game may call them until the process ends.
media::Player* player = nullptr;
media::Pads* pads = nullptr;

media::Wav wav_of(const void* bytes, uint32_t length) {
    return bytes != nullptr ? media::Wav(static_cast<const char*>(bytes), length) : media::Wav();
}

const dropcade_sound sound_table{
    sizeof sound_table,
    [](const void* wav, uint32_t length) noexcept { player->play(wav_of(wav, length)); },
    [](const void* wav, uint32_t length) noexcept { player->set_music(wav_of(wav, length)); },
    []() noexcept -> int32_t { return player->toggle_mute() ? 1 : 0; },
};

const dropcade_gamepads gamepads_table{
    sizeof gamepads_table,
    [](dropcade_pad_listener listener, void* context) noexcept { pads->listen(listener, context); },
};

const void* DROPCADE_CALL provide(const dropcade_host* host, const char* id) {
    const media::Log log = [host](const std::string& line) { host->log(host, DROPCADE_LOG_INFO, line.c_str()); };
    try {
        if (std::string_view(id) == DROPCADE_SOUND) {
            player = new media::Player(kit::to_path(host->data_folder), log);
            return &sound_table;
        }
        if (std::string_view(id) == DROPCADE_GAMEPADS) {
            pads = new media::Pads(log);
            return &gamepads_table;
        }
    } catch (const std::exception& error) {
        log(error.what());
    }
    return nullptr;
}

void DROPCADE_CALL request_quit() {
    if (pads != nullptr)
        pads->rest();
    if (player != nullptr)
        player->rest();
}

} // namespace

const dropcade_plugin* DROPCADE_CALL dropcade_entry() {
    static const dropcade_plugin plugin{sizeof plugin, nullptr, request_quit, nullptr, provide};
    return &plugin;
}

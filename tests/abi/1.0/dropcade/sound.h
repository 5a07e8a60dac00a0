/* A service that plays effects and music at the volume that the player chose for all games.
 *
 * A sound is the bytes of a WAV file, which must stay as they are until the process ends. Give all of a game's sounds
 * one format, 16-bit at 22050 to 48000 Hz, and none is converted or copied. Any thread may call any function. None
 * waits for the sound device, and none fails: where there is no device, or the bytes are no WAV, nothing is heard.
 */
#ifndef DROPCADE_SOUND_H
#define DROPCADE_SOUND_H

#include "abi.h"

#define DROPCADE_SOUND "dropcade.sound/1"

typedef struct dropcade_sound {
    uint32_t size;

    /* Plays once, over whatever is playing. A seventh effect at once takes the place of the oldest. */
    void(DROPCADE_CALL* play)(const void* wav, uint32_t length);

    /* Fades over to this loop, unless it is playing already. NULL fades to silence.
     * Music keeps the device open, so stop it while the game is paused or waits. */
    void(DROPCADE_CALL* set_music)(const void* wav, uint32_t length);

    /* Switches the sound of all games off, or on again, and stores that. Returns 1 if it is now on. */
    int32_t(DROPCADE_CALL* toggle_mute)(void);
} dropcade_sound;

#endif

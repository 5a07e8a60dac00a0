/* What the host gives a plugin. Any thread may call any function here; each takes the struct that it came from. */
#ifndef DROPCADE_HOST_H
#define DROPCADE_HOST_H

#include "abi.h"

enum { DROPCADE_LOG_INFO = 0, DROPCADE_LOG_WARNING = 1, DROPCADE_LOG_ERROR = 2 };

typedef struct dropcade_host dropcade_host;

struct dropcade_host {
    uint32_t size;
    uint16_t abi_major;
    uint16_t abi_minor;

    /* Absolute path of this plugin's own folder, which follows its id and outlives its file.
     * The host has tried to create it; it may still be missing or read-only. */
    const char* data_folder;

    /* The player's language as a lower-case ISO 639 code, such as "pl". Use English for one that you lack. */
    const char* language;

    /* Draw all randomness from this, so that `dropcade play --seed N` repeats a game. */
    uint64_t seed;

    /* What followed `--` on the command line, ended by NULL. */
    const char* const* arguments;

    /* Adds a line to the game's log. If `run` then fails, the last DROPCADE_LOG_ERROR line is what the player is
     * shown as the reason. */
    void(DROPCADE_CALL* log)(const dropcade_host* host, int32_t level, const char* line);

    /* Call when the first window is up. The launcher then hides, and play time starts to count. */
    void(DROPCADE_CALL* ready)(const dropcade_host* host);

    /* The answer to the plugin's `ping`. */
    void(DROPCADE_CALL* alive)(const dropcade_host* host);

    /* The function table of a service, such as DROPCADE_WINDOW_EFFECTS, or NULL where there is none.
     * The first call for an id loads its provider. The table stays valid until the process ends. */
    const void*(DROPCADE_CALL* get_service)(const dropcade_host* host, const char* service_id);

    /* One line for the launcher to show beside the game until the next one is reported, in the player's language.
     * It is stored when the call returns. Past 200 bytes it is cut. */
    void(DROPCADE_CALL* report_result)(const dropcade_host* host, const char* line);
};

#endif

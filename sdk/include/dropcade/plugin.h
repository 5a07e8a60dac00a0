/* What a plugin gives the host. A plugin is a game or a provider of services; its manifest says which. */
#ifndef DROPCADE_PLUGIN_H
#define DROPCADE_PLUGIN_H

#include "abi.h"
#include "host.h"

typedef struct dropcade_plugin {
    uint32_t size; /* sizeof(dropcade_plugin) */

    /* Games: plays, and returns when the game has ended: 0, or 1 to 100 if it could not be played.
     * Called once, on the main thread of a process that the game has to itself.
     * `host` and all that it points to stay valid until the process ends. */
    int32_t(DROPCADE_CALL* run)(const dropcade_host* host);

    /* Games: makes `run` return soon, without asking the player anything. Must not block.
     * Called on any thread, any number of times, also before and after `run`.
     * Providers, optional: brings the provider's threads to rest, and returns when they are. Windows would end them
     * wherever they stand, and one that held a lock can hang the exit.
     * Called once, on any thread, after the game's `run` has returned. The host waits up to 2 s for all providers. */
    void(DROPCADE_CALL* request_quit)(void);

    /* Games, optional: has the game's UI thread call the host's `alive`. Must not block.
     * Called every 5 s on a thread of the host, from `ready` on, and possibly just after `run` has returned.
     * Without it, the host can't tell a hung game from a quiet one. */
    void(DROPCADE_CALL* ping)(void);

    /* Providers: the function table of a service that the manifest gives, or NULL if it can't work here.
     * The table is the provider's and stays valid until the process ends.
     * Called once for each id, on the thread that first asked for it. */
    const void*(DROPCADE_CALL* provide)(const dropcade_host* host, const char* service_id);
} dropcade_plugin;

/* The one symbol that a plugin exports. Called once, on any thread. The result is the plugin's and stays valid
 * until the process ends: a library is never unloaded. */
DROPCADE_EXPORT const dropcade_plugin* DROPCADE_CALL dropcade_entry(void);

#endif

/* A game as an author of ABI 1.0 wrote it, built from the headers in 1.0/. Neither is ever changed. */
#include <dropcade/dropcade.h>
#include <dropcade/gamepads.h>
#include <dropcade/sound.h>
#include <dropcade/window_effects.h>

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

DROPCADE_MANIFEST(
    "{\"id\": \"abi-1.0\", \"kind\": \"game\", \"version\": \"1.0\", \"abi\": \"1.0\", \"name\": \"Old game\"}");

static atomic_int quit_requested;
static atomic_int pinged;

static void use_services(const dropcade_host* host) {
    const dropcade_window_effects* effects = host->get_service(host, DROPCADE_WINDOW_EFFECTS);
    const dropcade_window foreign = {sizeof foreign, DROPCADE_SYSTEM_OTHER, NULL, 0};
    if (effects != NULL)
        printf("effects %u, available %u\n", effects->size, effects->available(&foreign));
    const dropcade_sound* sound = host->get_service(host, DROPCADE_SOUND);
    if (sound != NULL) {
        sound->set_music(NULL, 0);
        printf("sound %u, on %d\n", sound->size, sound->toggle_mute());
    }
    const dropcade_gamepads* pads = host->get_service(host, DROPCADE_GAMEPADS);
    if (pads != NULL) {
        pads->listen(NULL, NULL);
        printf("gamepads %u\n", pads->size);
    }
}

static int32_t DROPCADE_CALL run(const dropcade_host* host) {
    host->ready(host);
    printf("abi %d, %s, seed %llu\n", host->abi_major, host->language, (unsigned long long)host->seed);
    use_services(host);
    host->log(host, DROPCADE_LOG_INFO, host->data_folder);
    const char* result = host->arguments[0];
    if (result != NULL)
        host->report_result(host, result);
    while (result == NULL && !quit_requested) {
        if (atomic_exchange(&pinged, 0))
            host->alive(host);
        usleep(10000);
    }
    return 0;
}

static void DROPCADE_CALL request_quit(void) {
    quit_requested = 1;
}

static void DROPCADE_CALL ping(void) {
    pinged = 1;
}

const dropcade_plugin* DROPCADE_CALL dropcade_entry(void) {
    static const dropcade_plugin plugin = {sizeof plugin, run, request_quit, ping, NULL};
    return &plugin;
}

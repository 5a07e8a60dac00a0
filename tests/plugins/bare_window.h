/* A game in plain C with no toolkit: one window, to which it applies every effect. A key takes them off again. */
#ifndef BARE_WINDOW_H
#define BARE_WINDOW_H

#include <dropcade/dropcade.h>
#include <dropcade/window_effects.h>

#include <stdio.h>

DROPCADE_MANIFEST("{\"id\": \"bare-window\", \"kind\": \"game\", \"version\": \"1.0\", \"abi\": \"1.0\","
                  " \"name\": \"Bare window\", \"needs\": [\"" DROPCADE_WINDOW_EFFECTS "\"]}");

static void set_effects(const dropcade_host* host, const dropcade_window* window, int32_t on) {
    static const int32_t letter_l[] = {0, 0, 50, 200, 0, 150, 200, 50};
    const dropcade_window_effects* effects = host->get_service(host, DROPCADE_WINDOW_EFFECTS);
    effects->enable_system_menu(window);
    effects->set_shape(window, on ? letter_l : NULL, 2);
    effects->set_no_taskbar(window, on);
    effects->set_always_on_top(window, on);
    effects->set_fixed_position(window, on);
    const int32_t translucent = effects->set_opacity(window, on ? 128 : 255);
    printf("available %u, opacity %d\n", effects->available(window), translucent);
    fflush(stdout);
}

static int32_t DROPCADE_CALL run(const dropcade_host* host);
static void DROPCADE_CALL request_quit(void);

const dropcade_plugin* DROPCADE_CALL dropcade_entry(void) { /* NOLINT(misc-definitions-in-headers): included once */
    static const dropcade_plugin plugin = {sizeof plugin, run, request_quit, NULL, NULL};
    return &plugin;
}

#endif

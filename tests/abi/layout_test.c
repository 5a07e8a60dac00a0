/* Pins the ABI, which is the same on every 64-bit system. No FIELD or VALUE here may ever change. A SIZE may grow,
 * with a new minor version, except that of a service's table. */
#include <dropcade/dropcade.h>
#include <dropcade/gamepads.h>
#include <dropcade/sound.h>
#include <dropcade/window_effects.h>

#include <stdio.h>
#include <string.h>

static int changes;

static void pin(int holds, const char* what) {
    if (!holds) {
        printf("%s has changed\n", what);
        ++changes;
    }
}

#define SIZE(name, bytes) pin(sizeof(name) == (bytes), "the size of " #name)
#define FIELD(name, field, offset, ...)                                                                                \
    pin(offsetof(name, field) == (offset) && _Generic(((name*)NULL)->field, __VA_ARGS__ : 1, default : 0),             \
        #name "." #field)
#define VALUE(name, number) pin((name) == (number), #name)

static void pin_structs(void) {
    SIZE(dropcade_plugin, 40);
    FIELD(dropcade_plugin, size, 0, uint32_t);
    FIELD(dropcade_plugin, run, 8, int32_t(*)(const dropcade_host*));
    FIELD(dropcade_plugin, request_quit, 16, void (*)(void));
    FIELD(dropcade_plugin, ping, 24, void (*)(void));
    FIELD(dropcade_plugin, provide, 32, const void* (*)(const dropcade_host*, const char*));

    SIZE(dropcade_host, 80);
    FIELD(dropcade_host, size, 0, uint32_t);
    FIELD(dropcade_host, abi_major, 4, uint16_t);
    FIELD(dropcade_host, abi_minor, 6, uint16_t);
    FIELD(dropcade_host, data_folder, 8, const char*);
    FIELD(dropcade_host, language, 16, const char*);
    FIELD(dropcade_host, seed, 24, uint64_t);
    FIELD(dropcade_host, arguments, 32, const char* const*);
    FIELD(dropcade_host, log, 40, void (*)(const dropcade_host*, int32_t, const char*));
    FIELD(dropcade_host, ready, 48, void (*)(const dropcade_host*));
    FIELD(dropcade_host, alive, 56, void (*)(const dropcade_host*));
    FIELD(dropcade_host, get_service, 64, const void* (*)(const dropcade_host*, const char*));
    FIELD(dropcade_host, report_result, 72, void (*)(const dropcade_host*, const char*));

    SIZE(dropcade_window, 24);
    FIELD(dropcade_window, size, 0, uint32_t);
    FIELD(dropcade_window, system, 4, uint32_t);
    FIELD(dropcade_window, display, 8, void*);
    FIELD(dropcade_window, handle, 16, uintptr_t);

    SIZE(dropcade_window_effects, 72);
    FIELD(dropcade_window_effects, size, 0, uint32_t);
    FIELD(dropcade_window_effects, available, 8, uint32_t(*)(const dropcade_window*));
    FIELD(dropcade_window_effects, set_shape, 16, int32_t(*)(const dropcade_window*, const int32_t*, uint32_t));
    FIELD(dropcade_window_effects, set_opacity, 24, int32_t(*)(const dropcade_window*, uint8_t));
    FIELD(dropcade_window_effects, set_always_on_top, 32, int32_t(*)(const dropcade_window*, int32_t));
    FIELD(dropcade_window_effects, set_no_taskbar, 40, int32_t(*)(const dropcade_window*, int32_t));
    FIELD(dropcade_window_effects, set_fixed_position, 48, int32_t(*)(const dropcade_window*, int32_t));
    FIELD(dropcade_window_effects, enable_system_menu, 56, int32_t(*)(const dropcade_window*));
    FIELD(dropcade_window_effects, is_foreground, 64, int32_t(*)(const dropcade_window*));

    SIZE(dropcade_sound, 32);
    FIELD(dropcade_sound, size, 0, uint32_t);
    FIELD(dropcade_sound, play, 8, void (*)(const void*, uint32_t));
    FIELD(dropcade_sound, set_music, 16, void (*)(const void*, uint32_t));
    FIELD(dropcade_sound, toggle_mute, 24, int32_t(*)(void));

    SIZE(dropcade_pad_event, 20);
    FIELD(dropcade_pad_event, size, 0, uint32_t);
    FIELD(dropcade_pad_event, kind, 4, int32_t);
    FIELD(dropcade_pad_event, pad, 8, int32_t);
    FIELD(dropcade_pad_event, control, 12, int32_t);
    FIELD(dropcade_pad_event, value, 16, int32_t);

    SIZE(dropcade_gamepads, 16);
    FIELD(dropcade_gamepads, size, 0, uint32_t);
    FIELD(dropcade_gamepads, listen, 8, void (*)(void (*)(void*, const dropcade_pad_event*), void*));
}

static void pin_values(void) {
    VALUE(DROPCADE_ABI_MAJOR, 1);
    VALUE(DROPCADE_LOG_INFO, 0);
    VALUE(DROPCADE_LOG_WARNING, 1);
    VALUE(DROPCADE_LOG_ERROR, 2);
    VALUE(DROPCADE_SYSTEM_OTHER, 0);
    VALUE(DROPCADE_SYSTEM_WIN32, 1);
    VALUE(DROPCADE_SYSTEM_X11, 2);
    VALUE(DROPCADE_EFFECT_SHAPE, 1);
    VALUE(DROPCADE_EFFECT_OPACITY, 2);
    VALUE(DROPCADE_EFFECT_ALWAYS_ON_TOP, 4);
    VALUE(DROPCADE_EFFECT_NO_TASKBAR, 8);
    VALUE(DROPCADE_EFFECT_FIXED_POSITION, 16);
    VALUE(DROPCADE_EFFECT_SYSTEM_MENU, 32);
    VALUE(DROPCADE_PAD_PLUGGED, 0);
    VALUE(DROPCADE_PAD_UNPLUGGED, 1);
    VALUE(DROPCADE_PAD_BUTTON, 2);
    VALUE(DROPCADE_PAD_AXIS, 3);
    VALUE(DROPCADE_BUTTON_A, 0);
    VALUE(DROPCADE_BUTTON_B, 1);
    VALUE(DROPCADE_BUTTON_X, 2);
    VALUE(DROPCADE_BUTTON_Y, 3);
    VALUE(DROPCADE_BUTTON_BACK, 4);
    VALUE(DROPCADE_BUTTON_GUIDE, 5);
    VALUE(DROPCADE_BUTTON_START, 6);
    VALUE(DROPCADE_BUTTON_LEFT_STICK, 7);
    VALUE(DROPCADE_BUTTON_RIGHT_STICK, 8);
    VALUE(DROPCADE_BUTTON_LEFT_SHOULDER, 9);
    VALUE(DROPCADE_BUTTON_RIGHT_SHOULDER, 10);
    VALUE(DROPCADE_BUTTON_UP, 11);
    VALUE(DROPCADE_BUTTON_DOWN, 12);
    VALUE(DROPCADE_BUTTON_LEFT, 13);
    VALUE(DROPCADE_BUTTON_RIGHT, 14);
    VALUE(DROPCADE_AXIS_LEFT_X, 0);
    VALUE(DROPCADE_AXIS_LEFT_Y, 1);
    VALUE(DROPCADE_AXIS_RIGHT_X, 2);
    VALUE(DROPCADE_AXIS_RIGHT_Y, 3);
    VALUE(DROPCADE_AXIS_LEFT_TRIGGER, 4);
    VALUE(DROPCADE_AXIS_RIGHT_TRIGGER, 5);
    VALUE(strcmp(DROPCADE_WINDOW_EFFECTS, "dropcade.window-effects/1"), 0);
    VALUE(strcmp(DROPCADE_SOUND, "dropcade.sound/1"), 0);
    VALUE(strcmp(DROPCADE_GAMEPADS, "dropcade.gamepads/1"), 0);
}

int main(void) {
    pin_structs();
    pin_values();
    return changes > 0;
}

/* A service that changes how the desktop treats one of the game's top-level windows.
 *
 * Call it on the thread that owns the window. A toolkit may undo an effect when it shows a window, so apply the
 * effects before showing it, which avoids a flash, and again after. Each setter returns 1 if it asked the desktop
 * for the effect and 0 if this desktop doesn't give it.
 */
#ifndef DROPCADE_WINDOW_EFFECTS_H
#define DROPCADE_WINDOW_EFFECTS_H

#include "abi.h"

#define DROPCADE_WINDOW_EFFECTS "dropcade.window-effects/1"

enum { DROPCADE_SYSTEM_OTHER = 0, DROPCADE_SYSTEM_WIN32 = 1, DROPCADE_SYSTEM_X11 = 2 };

typedef struct dropcade_window {
    uint32_t size;
    uint32_t system;  /* DROPCADE_SYSTEM_* */
    void* display;    /* X11: the game's own Display*. Win32: NULL. */
    uintptr_t handle; /* X11: the Window. Win32: the HWND. */
} dropcade_window;

enum {
    DROPCADE_EFFECT_SHAPE = 1 << 0,
    DROPCADE_EFFECT_OPACITY = 1 << 1, /* On X11, only while a compositor runs. */
    DROPCADE_EFFECT_ALWAYS_ON_TOP = 1 << 2,
    DROPCADE_EFFECT_NO_TASKBAR = 1 << 3,
    DROPCADE_EFFECT_FIXED_POSITION = 1 << 4,
    DROPCADE_EFFECT_SYSTEM_MENU = 1 << 5
};

typedef struct dropcade_window_effects {
    uint32_t size;

    /* The DROPCADE_EFFECT_* bits of what this window's desktop gives now. */
    uint32_t(DROPCADE_CALL* available)(const dropcade_window* window);

    /* Cuts the window, for sight and for clicks, to a union of rectangles. Each is four numbers, x, y, width and
     * height, in physical pixels from the window's corner. NULL makes the window whole again. */
    int32_t(DROPCADE_CALL* set_shape)(const dropcade_window* window, const int32_t* rectangles, uint32_t count);

    /* From 0, which can't be seen but still takes clicks, to 255. */
    int32_t(DROPCADE_CALL* set_opacity)(const dropcade_window* window, uint8_t opacity);

    int32_t(DROPCADE_CALL* set_always_on_top)(const dropcade_window* window, int32_t on);

    int32_t(DROPCADE_CALL* set_no_taskbar)(const dropcade_window* window, int32_t on);

    /* The player can't move, size or maximise the window, and its system menu shows that. The game still can. */
    int32_t(DROPCADE_CALL* set_fixed_position)(const dropcade_window* window, int32_t on);

    /* Gives a borderless window the system menu that Alt+Space and its taskbar entry open. */
    int32_t(DROPCADE_CALL* enable_system_menu)(const dropcade_window* window);

    /* 1 if the desktop's active window is one of this process's. Unlike keyboard focus, that stays so while a
     * system menu is open or a shortcut is held, so it tells whether the player has really gone elsewhere. */
    int32_t(DROPCADE_CALL* is_foreground)(const dropcade_window* window);
} dropcade_window_effects;

#endif

/* A service that reports gamepads, all in the layout of an Xbox pad, as they come, go and are used.
 *
 * It knows nothing of windows: a game that is in the background must ignore the presses itself.
 */
#ifndef DROPCADE_GAMEPADS_H
#define DROPCADE_GAMEPADS_H

#include "abi.h"

#define DROPCADE_GAMEPADS "dropcade.gamepads/1"

enum {
    DROPCADE_PAD_PLUGGED = 0,   /* Also for each pad that is there when listening starts. */
    DROPCADE_PAD_UNPLUGGED = 1, /* Whatever was held counts as let go. */
    DROPCADE_PAD_BUTTON = 2,    /* `value` is 1 for down and 0 for up. */
    DROPCADE_PAD_AXIS = 3       /* `value` is from -32768 (left, up) to 32767, and 0 within a quarter of the middle. */
};

/* The numbers are SDL2's. Some pads have further buttons. */
enum {
    DROPCADE_BUTTON_A = 0, /* The lowest of the four, whatever is printed on it. */
    DROPCADE_BUTTON_B = 1,
    DROPCADE_BUTTON_X = 2,
    DROPCADE_BUTTON_Y = 3,
    DROPCADE_BUTTON_BACK = 4,
    DROPCADE_BUTTON_GUIDE = 5,
    DROPCADE_BUTTON_START = 6,
    DROPCADE_BUTTON_LEFT_STICK = 7,
    DROPCADE_BUTTON_RIGHT_STICK = 8,
    DROPCADE_BUTTON_LEFT_SHOULDER = 9,
    DROPCADE_BUTTON_RIGHT_SHOULDER = 10,
    DROPCADE_BUTTON_UP = 11,
    DROPCADE_BUTTON_DOWN = 12,
    DROPCADE_BUTTON_LEFT = 13,
    DROPCADE_BUTTON_RIGHT = 14
};

enum {
    DROPCADE_AXIS_LEFT_X = 0,
    DROPCADE_AXIS_LEFT_Y = 1,
    DROPCADE_AXIS_RIGHT_X = 2,
    DROPCADE_AXIS_RIGHT_Y = 3,
    DROPCADE_AXIS_LEFT_TRIGGER = 4,
    DROPCADE_AXIS_RIGHT_TRIGGER = 5
};

typedef struct dropcade_pad_event {
    uint32_t size;
    int32_t kind;    /* DROPCADE_PAD_* */
    int32_t pad;     /* The same from plugging to unplugging, and never used again. */
    int32_t control; /* DROPCADE_BUTTON_* or DROPCADE_AXIS_* */
    int32_t value;
} dropcade_pad_event;

/* Called on a thread of the service. It must neither block nor call `listen`. */
typedef void(DROPCADE_CALL* dropcade_pad_listener)(void* context, const dropcade_pad_event* event);

typedef struct dropcade_gamepads {
    uint32_t size;

    /* Sets the one listener, or with NULL none. Once it returns, the one before is not called again. Any thread. */
    void(DROPCADE_CALL* listen)(dropcade_pad_listener listener, void* context);
} dropcade_gamepads;

#endif

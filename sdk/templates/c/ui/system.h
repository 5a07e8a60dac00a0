/* All that differs between Linux and Windows: one window, its keys, a clock and file names. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    EVENT_UP, /* The first four are in the order of Direction. */
    EVENT_RIGHT,
    EVENT_DOWN,
    EVENT_LEFT,
    EVENT_FOCUS_LOST,
    EVENT_TIME_UP,
    EVENT_PING,
    EVENT_QUIT,
    EVENT_NONE
} Event;

/* Call first. After that any thread may post EVENT_PING or EVENT_QUIT, whether or not the window is open. */
void system_prepare(void);
void system_post(Event event);

/* False if there is no display. Sizes are at 100 % scale. The window lasts until the process ends. */
bool window_open(int width, int height);
void window_set_title(const char* utf8);

/* Fills a rectangle with a colour such as 0xFF8000, out of sight until window_show(). */
void window_fill(int x, int y, int width, int height, uint32_t colour);
void window_show(void);

/* Sleeps until something happens, for at most this long; -1 is for ever. */
Event window_wait(int milliseconds);

int64_t clock_ms(void);

/* Opens a file by its UTF-8 path, to read it or to add to it. */
FILE* file_open(const char* path, bool appending);

#endif

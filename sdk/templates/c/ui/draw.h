#ifndef DRAW_H
#define DRAW_H

#include "rules/snake.h"

enum { TILE = 32, BAR = 56, WINDOW_WIDTH = COLUMNS * TILE, WINDOW_HEIGHT = BAR + ROWS * TILE };

/* While the game waits, the arrow keys are drawn over it. */
void draw(const Snake* snake, int best, bool waiting);

#endif

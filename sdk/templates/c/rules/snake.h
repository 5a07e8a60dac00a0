/* The whole game, with no window, clock or file, so that a test can play it. */
#ifndef SNAKE_H
#define SNAKE_H

#include <stdbool.h>
#include <stdint.h>

enum { COLUMNS = 20, ROWS = 15, FIRST_LENGTH = 3 };

typedef enum { UP, RIGHT, DOWN, LEFT } Direction;

typedef struct {
    int x, y;
} Cell;

typedef struct {
    Cell body[COLUMNS * ROWS]; /* From the head. */
    int length;
    Direction heading;
    Direction turns[2]; /* Pressed but not yet taken, so that a quick U-turn works. */
    int turn_count;
    Cell apple;
    bool over;
    uint64_t random;
} Snake;

/* The same seed gives the same apples on every system. */
void snake_start(Snake* snake, uint64_t seed);
void snake_turn(Snake* snake, Direction direction);
void snake_step(Snake* snake);

int snake_score(const Snake* snake);
int snake_step_ms(const Snake* snake);

#endif

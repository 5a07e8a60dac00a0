#include "rules/snake.h"

static bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_among(Cell cell, const Cell* cells, int count) {
    for (int index = 0; index < count; ++index) {
        if (same_cell(cell, cells[index]))
            return true;
    }
    return false;
}

/* Not rand(), which differs between systems. */
static int random_below(Snake* snake, int limit) {
    snake->random = snake->random * 6364136223846793005U + 1442695040888963407U;
    return (int)(snake->random >> 33U) % limit;
}

static void place_apple(Snake* snake) {
    do {
        snake->apple.x = random_below(snake, COLUMNS);
        snake->apple.y = random_below(snake, ROWS);
    } while (is_among(snake->apple, snake->body, snake->length));
}

void snake_start(Snake* snake, uint64_t seed) {
    *snake = (Snake){.length = FIRST_LENGTH, .heading = RIGHT, .random = seed};
    for (int index = 0; index < FIRST_LENGTH; ++index)
        snake->body[index] = (Cell){COLUMNS / 4 - index, ROWS / 2};
    place_apple(snake);
}

void snake_turn(Snake* snake, Direction direction) {
    const Direction last = snake->turn_count > 0 ? snake->turns[snake->turn_count - 1] : snake->heading;
    const bool is_sideways = direction % 2 != last % 2;
    if (is_sideways && snake->turn_count < 2)
        snake->turns[snake->turn_count++] = direction;
}

void snake_step(Snake* snake) {
    if (snake->turn_count > 0) {
        snake->heading = snake->turns[0];
        snake->turns[0] = snake->turns[1];
        --snake->turn_count;
    }
    const Cell head = {snake->body[0].x + (snake->heading == RIGHT) - (snake->heading == LEFT),
                       snake->body[0].y + (snake->heading == DOWN) - (snake->heading == UP)};
    const bool is_outside = head.x < 0 || head.x >= COLUMNS || head.y < 0 || head.y >= ROWS;
    /* The tail moves out of the way. */
    snake->over = snake->over || is_outside || is_among(head, snake->body, snake->length - 1);
    if (snake->over)
        return;

    const bool eats = same_cell(head, snake->apple);
    snake->length += eats;
    for (int index = snake->length - 1; index > 0; --index)
        snake->body[index] = snake->body[index - 1];
    snake->body[0] = head;
    snake->over = snake->length == COLUMNS * ROWS;
    if (eats && !snake->over)
        place_apple(snake);
}

int snake_score(const Snake* snake) {
    return snake->length - FIRST_LENGTH;
}

int snake_step_ms(const Snake* snake) {
    return 70 + 1000 / (10 + snake_score(snake));
}

#include "rules/snake.h"

#include <stdio.h>

static int failures;

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static void expect(bool holds, const char* condition, int line) {
    if (!holds) {
        printf("%s:%d: expected %s\n", __FILE__, line, condition);
        ++failures;
    }
}

static void an_apple_scores_and_hurries(Snake* snake) {
    const int first_step_ms = snake_step_ms(snake);
    snake->apple = (Cell){snake->body[0].x + 1, snake->body[0].y};
    snake_step(snake);
    EXPECT(snake_score(snake) == 1);
    EXPECT(snake_step_ms(snake) < first_step_ms);
}

static void the_wall_ends_the_game(Snake* snake) {
    for (int step = 0; step < COLUMNS; ++step)
        snake_step(snake);
    EXPECT(snake->over);
    EXPECT(snake->body[0].x == COLUMNS - 1);
}

static void it_turns_back_only_by_two_turns(Snake* snake) {
    snake_turn(snake, LEFT);
    snake_step(snake);
    EXPECT(snake->heading == RIGHT);
    snake_turn(snake, UP);
    snake_turn(snake, LEFT);
    snake_step(snake);
    snake_step(snake);
    EXPECT(snake->heading == LEFT && !snake->over);
}

int main(void) {
    void (*const tests[])(Snake*) = {an_apple_scores_and_hurries, the_wall_ends_the_game,
                                     it_turns_back_only_by_two_turns};
    for (size_t index = 0; index < sizeof tests / sizeof *tests; ++index) {
        Snake snake;
        snake_start(&snake, 1);
        tests[index](&snake);
    }
    return failures > 0;
}

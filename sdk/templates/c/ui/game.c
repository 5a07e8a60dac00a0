/* What the host calls, and the loop that turns keys and time into steps of the rules. */
#include "ui/draw.h"
#include "ui/scores.h"
#include "ui/system.h"

#include <dropcade/dropcade.h>

#include <string.h>

typedef struct {
    const char *waiting, *over, *not_saved, *result;
} Texts;

static const Texts english = {"an arrow starts, Esc quits", "game over; an arrow starts again",
                              "the score could not be saved", "Apples"};
static const Texts polish = {"strzałka zaczyna, Esc kończy", "koniec gry; strzałka zaczyna od nowa",
                             "nie udało się zapisać wyniku", "Jabłka"};

typedef struct {
    const dropcade_host* host;
    const Texts* texts;
    Snake snake;
    int best;
    const char* hint; /* NULL while the snake moves. */
    int64_t due_ms;   /* Its next step or, once it is dead, the moment from which keys count again. */
} Game;

static void show(const Game* game) {
    char title[400];
    snprintf(title, sizeof title, "%s%s%s", "Template Game", game->hint ? ": " : "", game->hint ? game->hint : "");
    window_set_title(title);
    draw(&game->snake, game->best, game->hint != NULL);
}

static void finish(Game* game) {
    const int score = snake_score(&game->snake);
    game->best = score > game->best ? score : game->best;
    game->hint = scores_add(game->host->data_folder, score) ? game->texts->over : game->texts->not_saved;
    game->due_ms = clock_ms() + 500; /* So that a turn that came too late starts nothing. */
    char line[64];
    snprintf(line, sizeof line, "%s: %d", game->texts->result, score);
    game->host->report_result(game->host, line);
}

static void step(Game* game) {
    snake_step(&game->snake);
    game->due_ms += snake_step_ms(&game->snake);
    if (game->snake.over)
        finish(game);
    else if (game->due_ms < clock_ms() - 1000) /* The machine slept. */
        game->hint = game->texts->waiting;
    show(game);
}

static void steer(Game* game, Direction direction) {
    if (game->snake.over && clock_ms() < game->due_ms)
        return;
    if (game->snake.over)
        snake_start(&game->snake, game->snake.random);
    snake_turn(&game->snake, direction);
    if (game->hint != NULL) {
        game->hint = NULL;
        game->due_ms = clock_ms();
    }
}

static Event next_event_of(const Game* game) {
    if (game->hint != NULL)
        return window_wait(-1);
    const int64_t left = game->due_ms - clock_ms();
    return window_wait(left > 0 ? (int)left : 0);
}

static int32_t DROPCADE_CALL run(const dropcade_host* host) {
    if (!window_open(WINDOW_WIDTH, WINDOW_HEIGHT)) {
        host->log(host, DROPCADE_LOG_ERROR, "There is no display to open a window on.");
        return 1;
    }
    Game game = {.host = host,
                 .texts = strcmp(host->language, "pl") == 0 ? &polish : &english,
                 .best = scores_best(host->data_folder)};
    game.hint = game.texts->waiting;
    snake_start(&game.snake, host->seed);
    show(&game);
    host->ready(host);

    for (Event event; (event = next_event_of(&game)) != EVENT_QUIT;) {
        if (event <= EVENT_LEFT) {
            steer(&game, (Direction)event);
        } else if (event == EVENT_TIME_UP) {
            step(&game);
        } else if (event == EVENT_PING) {
            host->alive(host);
        } else if (event == EVENT_FOCUS_LOST && game.hint == NULL) {
            game.hint = game.texts->waiting;
            show(&game);
        }
    }
    if (!game.snake.over && snake_score(&game.snake) > 0)
        finish(&game);
    return 0;
}

static void DROPCADE_CALL request_quit(void) {
    system_post(EVENT_QUIT);
}

static void DROPCADE_CALL ping(void) {
    system_post(EVENT_PING);
}

const dropcade_plugin* DROPCADE_CALL dropcade_entry(void) {
    static const dropcade_plugin plugin = {sizeof plugin, run, request_quit, ping, NULL};
    system_prepare();
    return &plugin;
}

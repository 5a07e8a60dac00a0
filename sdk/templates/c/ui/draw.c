#include "ui/draw.h"

#include "ui/system.h"

enum {
    NIGHT = 0x16212B,
    GRASS = 0x1D2C38,
    PALE_GRASS = 0x213240,
    GREEN = 0x58C470,
    GREY = 0x78909C,
    RED = 0xEF5350,
    GOLD = 0xFFCA45,
    WHITE = 0xECEFF1
};

/* Draws the '#' of a picture whose rows follow one another, each `columns` long. */
static void draw_dots(const char* dots, int columns, int x, int y, int size, uint32_t colour) {
    for (int at = 0; dots[at] != '\0'; ++at) {
        if (dots[at] == '#')
            window_fill(x + at % columns * size, y + at / columns * size, size, size, colour);
    }
}

static void draw_number(int number, int x, uint32_t colour) {
    static const char* const digits[] = {"####.##.##.####", ".#.##..#..#.###", "###..#####..###", "###..####..####",
                                         "#.##.####..#..#", "####..###..####", "####..####.####", "###..#..#..#..#",
                                         "####.#####.####", "####.####..####"};
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    for (int at = 0; text[at] != '\0'; ++at)
        draw_dots(digits[text[at] - '0'], 3, x + at * 20, 16, 5, colour);
}

static void draw_apple(int x, int y) {
    draw_dots("....#....#..", 7, x + 2, y, 4, GREEN);
    draw_dots(".##.##."
              "#######"
              "#######"
              "#######"
              ".#####.",
              7, x + 2, y + 8, 4, RED);
}

static void draw_snake(const Snake* snake) {
    for (int index = 0; index < snake->length; ++index) {
        /* Each part reaches to the one before it. */
        const Cell a = snake->body[index];
        const Cell b = snake->body[index > 0 ? index - 1 : 0];
        window_fill((a.x < b.x ? a.x : b.x) * TILE + 3, BAR + (a.y < b.y ? a.y : b.y) * TILE + 3,
                    (a.x == b.x ? 1 : 2) * TILE - 6, (a.y == b.y ? 1 : 2) * TILE - 6, snake->over ? GREY : GREEN);
    }
    static const char* const eyes[] = {"#.#......", "..#.....#", "......#.#", "#.....#.."};
    draw_dots(eyes[snake->heading], 3, snake->body[0].x * TILE + 7, BAR + snake->body[0].y * TILE + 7, 6, NIGHT);
}

static void draw_arrow_keys(void) {
    static const char* const arrows[] = {".......#...###.#####.....", ".#....##...###..##...#...",
                                         ".....#####.###...#.......", "...#...##..###...##....#."};
    static const Cell places[] = {{0, 0}, {1, 1}, {0, 1}, {-1, 1}};
    for (int key = 0; key < 4; ++key) {
        const int x = WINDOW_WIDTH / 2 - 20 + places[key].x * 46;
        const int y = WINDOW_HEIGHT - 130 + places[key].y * 46;
        window_fill(x, y, 40, 40, WHITE);
        draw_dots(arrows[key], 5, x + 10, y + 10, 4, NIGHT);
    }
}

void draw(const Snake* snake, int best, bool waiting) {
    window_fill(0, 0, WINDOW_WIDTH, BAR, NIGHT);
    draw_apple(12, 12);
    draw_number(snake_score(snake), 54, WHITE);
    draw_dots("#..#..#"
              "##.#.##"
              "#######"
              "#######"
              "#######",
              7, WINDOW_WIDTH - 114, 19, 4, GOLD);
    draw_number(best, WINDOW_WIDTH - 74, GOLD);

    for (int at = 0; at < COLUMNS * ROWS; ++at)
        window_fill(at % COLUMNS * TILE, BAR + at / COLUMNS * TILE, TILE, TILE,
                    (at % COLUMNS + at / COLUMNS) % 2 ? GRASS : PALE_GRASS);
    draw_apple(snake->apple.x * TILE, BAR + snake->apple.y * TILE);
    draw_snake(snake);
    if (waiting)
        draw_arrow_keys();
    window_show();
}

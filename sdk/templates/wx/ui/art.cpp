#include "ui/art.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

constexpr double margin = 24;
constexpr double above_board = 100;
constexpr double below_board = 56;

kit::Box board_in(const kit::Box& window) {
    const double length =
        std::max(1.0, std::min(window.m_width - 2 * margin, window.m_height - above_board - below_board));
    return {(window.m_width - length) / 2, above_board, length, length};
}

void draw_lamp(kit::Painter& painter, const kit::Box& tile, bool lit, bool has_cursor) {
    const double size = tile.m_width;
    const kit::Box lamp = kit::inset(tile, size / 14);
    painter.fill(lamp, lit ? look().accent : look().panel, size / 6);
    painter.disc(lamp.GetCentre(), size / 5, lit ? kit::faded(*wxWHITE, 0.7) : kit::faded(look().background, 0.6));
    if (has_cursor)
        painter.outline(kit::inset(tile, size / 50), look().text, size / 36, size / 5);
}

} // namespace

const kit::Look& look() {
    static const kit::Look colours{.background = {27, 31, 51},
                                   .panel = {52, 59, 92},
                                   .text = {240, 242, 250},
                                   .muted = {165, 172, 204},
                                   .accent = {255, 197, 61},
                                   .on_accent = {27, 31, 51}};
    return colours;
}

void draw(kit::Painter& painter, const kit::Box& window, const Puzzle& puzzle, Cell cursor, const Captions& captions) {
    const auto line = [&](double top) { return kit::Box{margin, top, window.m_width - 2 * margin, 40}; };
    painter.text(captions.heading, line(18),
                 {.size = 26, .colour = puzzle.is_solved() ? look().accent : look().text, .bold = true});
    painter.text(captions.record, line(52), {.size = 15, .colour = look().muted});
    painter.text(captions.keys, line(window.m_height - 48), {.size = 14, .colour = look().muted});

    const kit::Box board = board_in(window);
    const double size = board.m_width / side;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            draw_lamp(painter, {board.m_x + x * size, board.m_y + y * size, size, size}, puzzle.is_lit({x, y}),
                      cursor == Cell{x, y});
    }
}

Cell cell_at(const kit::Box& window, const kit::Point& point) {
    const kit::Box board = board_in(window);
    const auto place = [&](double offset) { return static_cast<int>(std::floor(offset * side / board.m_width)); };
    return {place(point.m_x - board.m_x), place(point.m_y - board.m_y)};
}

} // namespace game

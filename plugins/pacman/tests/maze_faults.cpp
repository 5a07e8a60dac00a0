#include "tests/maze_faults.hpp"

#include <algorithm>

namespace pacman {
namespace {

struct Plan {
    int width;
    int height;
    std::string tiles;

    char& at(int x, int y) { return tiles.at(slot(y * width + (x + width) % width)); }
    bool open(int x, int y) { return std::string_view("_.o=").find(at(x, y)) != std::string_view::npos; }

    void flood(Vec from) {
        for (std::vector<Vec> left{from}; !left.empty();) {
            const auto [x, y] = left.back();
            left.pop_back();
            if (open(x, y)) {
                at(x, y) = '#';
                left.insert(left.end(), {{(x + 1) % width, y}, {(x + width - 1) % width, y}, {x, y + 1}, {x, y - 1}});
            }
        }
    }

    const char* fault_at(int x, int y) {
        if (at(x, y) != at(width - 1 - x, y))
            return "not mirrored";
        if (y == 0 || y == height - 1)
            return at(x, y) == '#' ? nullptr : "no border";
        const int ways = open(x - 1, y) + open(x + 1, y) + open(x, y - 1) + open(x, y + 1);
        if (at(x, y) == 'h' && ways > 0)
            return "a hole in the house";
        if (open(x, y) && ways < 2)
            return "a dead end";
        return open(x, y) && open(x + 1, y) && open(x, y + 1) && open(x + 1, y + 1) ? "a wide path" : nullptr;
    }
};

} // namespace

std::string fault_of(const Maze& maze) {
    Plan plan{maze.size.x, maze.size.y, maze.tiles};
    bool has_tunnel = false;
    for (int y = 0; y < plan.height; ++y) {
        has_tunnel |= plan.open(0, y);
        for (int x = 0; x < plan.width; ++x) {
            if (const char* fault = plan.fault_at(x, y))
                return fault;
        }
    }
    const auto [x, y] = maze.door;
    if (!has_tunnel)
        return "no tunnel";
    if (plan.at(x, y) != '-' || !plan.open(x, y - 1) || plan.at(x, y + 1) != 'h')
        return "no house";
    if (std::ranges::count(plan.tiles, 'o') != 4)
        return "not four energizers";
    plan.flood(maze.start);
    return plan.tiles.find_first_of("_.o=") == std::string::npos ? "" : "not connected";
}

} // namespace pacman

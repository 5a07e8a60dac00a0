// The left half of the board is ruled into cells by the lines that paths may follow. Cells are grouped into blocks
// (bars, Ls, Ts), and a path runs wherever two different blocks meet. A border between blocks can't just stop, so
// there are no dead ends.
#include "rules/maze.hpp"

#include "kit/base/random.hpp"

#include <algorithm>

namespace pacman {
namespace {

/// Adds lines up to `end`, three tiles apart as far as that comes out even, and otherwise two.
void rule_lines(std::vector<int>& lines, int end, kit::Random& random) {
    std::vector<int> gaps;
    for (int left = end - lines.back(); left > 0; left -= gaps.back())
        gaps.push_back(left % 3 == 0 ? 3 : 2);
    random.shuffle(gaps);
    for (const int gap : gaps)
        lines.push_back(lines.back() + gap);
}

class Draft {
public:
    Draft(Vec size, kit::Random& random) : random_(random) {
        maze_.size = size;
        maze_.tiles.assign(slot(size.x * size.y), static_cast<char>(Tile::wall));
        rule_lines(xs_, size.x / 2 - 1, random);
        xs_.push_back(size.x / 2 + 1); // The last column of cells lies across the mirror.
        rule_lines(ys_, (size.y - 5) / 2, random);
        house_row_ = static_cast<int>(ys_.size()) - 1;
        ys_.push_back(ys_.back() + 4);
        rule_lines(ys_, size.y - 2, random);
        cells_ = {static_cast<int>(xs_.size()) - 1, static_cast<int>(ys_.size()) - 1};
        blocks_.assign(slot(cells_.x * cells_.y), no_block);
    }

    Maze finish() {
        block({cells_.x - 1, house_row_}) = block({cells_.x - 2, house_row_}) = house_block;
        plan_border();
        grow_blocks();
        carve_paths();
        furnish();
        return maze_;
    }

private:
    static constexpr int no_block = -1;
    static constexpr int border_block = 0;
    static constexpr int house_block = 1;

    bool inside(Vec cell) const { return cell.x >= 0 && cell.x < cells_.x && cell.y >= 0 && cell.y < cells_.y; }
    int& block(Vec cell) { return blocks_[slot(cell.y * cells_.x + cell.x)]; }
    int block_or_border(Vec cell) { return inside(cell) ? block(cell) : border_block; }
    Vec corner(Vec cell) const { return {xs_[slot(cell.x)], ys_[slot(cell.y)]}; }

    /// Where there is room, the border reaches into the maze: around the tunnels, and from above.
    void plan_border() {
        if (cells_.y > 10)
            tunnels_ = {random_.between(3, 4), cells_.y - 3};
        else
            tunnels_ = {house_row_ + random_.between(0, 1)};
        if (cells_.x < 4)
            return;
        for (const int line : tunnels_)
            block({0, line - 1}) = block({0, line}) = border_block;
        if (random_.chance(2, 3))
            block({cells_.x - 1, 0}) = border_block;
        if (cells_.x > 6) {
            for (const int row : {0, cells_.y - 1})
                block({random_.between(2, cells_.x - 4), row}) = border_block;
        }
    }

    void grow_blocks() {
        std::vector<Vec> seeds;
        seeds.reserve(blocks_.size());
        for (int index = 0; index < cells_.x * cells_.y; ++index)
            seeds.push_back({index % cells_.x, index / cells_.x});
        random_.shuffle(seeds);
        int name = house_block;
        for (const Vec seed : seeds) {
            if (block(seed) == no_block)
                grow_block(seed, ++name);
        }
    }

    void grow_block(Vec seed, int name) {
        const int wanted = cells_.x < 4 ? random_.between(2, 3) : random_.between(3, 4);
        std::vector<Vec> members{seed};
        block(seed) = name;
        while (std::ssize(members) < wanted) {
            const std::vector<Vec> room = room_to_grow(members);
            if (room.empty())
                break;
            members.push_back(room[random_.index(room.size())]);
            block(members.back()) = name;
        }
        if (members.size() == 1 && cells_.x >= 4)
            join_small_neighbour(seed);
    }

    /// Many lone cells would look like a grid of pillars.
    void join_small_neighbour(Vec cell) {
        std::ptrdiff_t smallest = 5;
        for (const Direction direction : directions) {
            const int other = block_or_border(cell + unit(direction));
            const auto size = std::ranges::count(blocks_, other);
            if (other > house_block && size < smallest && sides_touching(cell, other) == 1) {
                smallest = size;
                block(cell) = other;
            }
        }
    }

    /// A block stays slender by taking only cells that touch it on one side.
    std::ptrdiff_t sides_touching(Vec cell, int name) {
        return std::ranges::count(directions, name, [&](Direction side) { return block_or_border(cell + unit(side)); });
    }

    /// Free cells that leave the block slender and not too long.
    std::vector<Vec> room_to_grow(const std::vector<Vec>& members) {
        std::vector<Vec> room;
        for (const Vec member : members) {
            for (const Direction direction : directions) {
                const Vec cell = member + unit(direction);
                const auto is_far = [&](Vec other) { return (other - cell).length_squared() >= 9; };
                if (block_or_border(cell) == no_block && sides_touching(cell, block(member)) == 1 &&
                    std::ranges::none_of(members, is_far))
                    room.push_back(cell);
            }
        }
        return room;
    }

    /// Fills a rectangle, both corners included, and its mirror image.
    void lay(Vec from, Vec to, Tile kind) {
        for (int y = from.y; y <= to.y; ++y) {
            for (int x = from.x; x <= to.x; ++x) {
                maze_.set({x, y}, kind);
                maze_.set({maze_.size.x - 1 - x, y}, kind);
            }
        }
    }

    void carve_paths() {
        for (const int line : tunnels_)
            lay({0, ys_[slot(line)]}, corner({cells_.x < 4 ? 0 : 1, line}), Tile::tunnel);
        for (int y = 0; y <= cells_.y; ++y) {
            for (int x = 0; x < cells_.x; ++x) {
                if (block_or_border({x, y}) != block_or_border({x, y - 1}))
                    lay(corner({x, y}), corner({x + 1, y}), Tile::dot);
                if (block_or_border({x, y}) != block_or_border({x - 1, y}))
                    lay(corner({x, y}), corner({x, y + 1}), Tile::dot);
            }
        }
    }

    void furnish() {
        const int middle = maze_.size.x / 2;
        const Vec ring = corner({cells_.x - 2, house_row_});
        lay(ring, {middle, ring.y + 4}, Tile::path);
        lay(ring + Vec{1, 1}, {middle, ring.y + 3}, Tile::wall);
        lay(ring + Vec{2, 2}, {middle, ring.y + 2}, Tile::house);
        maze_.door = {middle, ring.y + 1};
        maze_.set(maze_.door, Tile::door);

        for (const int y : {2, maze_.size.y - 3})
            lay({1, y}, {1, y}, Tile::energizer);
        maze_.start = {middle, ys_[slot(house_row_ + (cells_.y > 8 ? 3 : 2))]};
        while (!maze_.is_open(maze_.start))
            ++maze_.start.y;
        maze_.set(maze_.start, Tile::path);
    }

    kit::Random& random_;
    Maze maze_;
    std::vector<int> xs_{1};
    std::vector<int> ys_{1};
    Vec cells_;
    int house_row_;
    std::vector<int> tunnels_; ///< Indices into ys_.
    std::vector<int> blocks_;
};

bool is_connected(const Maze& maze) {
    const std::vector<int> distances = maze.distances(maze.start);
    for (int index = 0; index < maze.size.x * maze.size.y; ++index) {
        if (maze.is_open({index % maze.size.x, index / maze.size.x}) && distances[slot(index)] < 0)
            return false;
    }
    return true;
}

} // namespace

Maze generate_maze(Vec size, std::uint64_t seed) {
    kit::Random random(seed);
    for (;;) {
        // Now and then a block and its mirror image close round another.
        if (Maze maze = Draft(size, random).finish(); is_connected(maze))
            return maze;
    }
}

} // namespace pacman

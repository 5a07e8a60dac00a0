#pragma once

#include <array>
#include <cstddef>

namespace pacman {

/// A tile's column and row, or a place in steps.
struct Vec {
    int x = 0;
    int y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(int factor) const { return {x * factor, y * factor}; }
    int length_squared() const { return x * x + y * y; }
    bool operator==(const Vec&) const = default;
};

/// In the order in which a ghost prefers equally good ways.
enum class Direction { up, left, down, right };
inline constexpr std::array directions{Direction::up, Direction::left, Direction::down, Direction::right};

/// For looking things up by an enumerator, or by a number known not to be negative.
template <class Value>
constexpr std::size_t slot(Value value) {
    return static_cast<std::size_t>(value);
}

constexpr Vec unit(Direction direction) {
    return std::array<Vec, 4>{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}}[slot(direction)];
}

constexpr Direction opposite(Direction direction) {
    return directions[(slot(direction) + 2) % 4];
}

inline constexpr int ticks_a_second = 60;

constexpr int seconds(int count) {
    return count * ticks_a_second;
}

/// Places are whole numbers, so that every machine plays the same game. 100 steps a tick is one tile a second.
inline constexpr int steps_a_tile = 6000;

inline Vec centre_of(Vec tile) {
    return tile * steps_a_tile;
}

} // namespace pacman

#include "rules/maze.hpp"
#include "rules/options.hpp"

#include <benchmark/benchmark.h>

namespace pacman {
namespace {

void largest_maze(benchmark::State& state) {
    std::uint64_t seed = 0;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(generate_maze(boards.back().size, ++seed));
}
BENCHMARK(largest_maze)->Name("Pacman, making the largest maze")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace pacman

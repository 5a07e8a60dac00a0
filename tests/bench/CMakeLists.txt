# What can't be timed from outside. scripts/bench runs these.
find_package(benchmark CONFIG REQUIRED)
add_custom_target(benchmarks)
add_dependencies(benchmarks programs c-template_plugin wx-template_plugin)

function(add_benchmark name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN} benchmark::benchmark_main)
  add_dependencies(benchmarks ${name})
endfunction()

add_benchmark(maze_bench pacman_rules)
add_benchmark(deal_bench millionaire_store)

# Tests that try to break a plugin's parsers and stores. docs/testing.md describes them.
include_guard(GLOBAL)
option(DROPCADE_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
set(DROPCADE_FUZZ_SECONDS 20 CACHE STRING "How long each fuzz target runs")

# dropcade_add_fuzzer(TARGET SOURCES file... SEEDS pattern... [LINK library...] [MAX_LENGTH bytes])
# The sources define kit::fuzz() of kit/testing/fuzz.hpp. With DROPCADE_FUZZ its test is a run of libFuzzer, with caps
# on time and memory. Otherwise it replays the seeds, so that a finding kept among them is a test on every system.
function(dropcade_add_fuzzer target)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAX_LENGTH" "SOURCES;SEEDS;LINK")
  file(GLOB seeds CONFIGURE_DEPENDS LIST_DIRECTORIES false ${arg_SEEDS})
  if(NOT seeds)
    message(FATAL_ERROR "${target} has no seeds: no file matches ${arg_SEEDS}")
  endif()
  if(NOT arg_MAX_LENGTH)
    set(arg_MAX_LENGTH 16384)
  endif()

  if(NOT TARGET dropcade_fuzz_main)
    set(main "${DROPCADE_SDK}/kit/testing/fuzz_$<IF:$<BOOL:${DROPCADE_FUZZ}>,entry,replay>.cpp")
    dropcade_add_library(dropcade_fuzz_main SOURCES "${main}" LINK Dropcade::Base)
  endif()
  _dropcade_add_test_program(${target} fuzzers "${arg_SOURCES}" dropcade_fuzz_main ${arg_LINK})

  if(DROPCADE_FUZZ)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    set(corpus "${CMAKE_BINARY_DIR}/corpus/${target}")
    file(MAKE_DIRECTORY "${corpus}")
    list(JOIN seeds "," seeds)
    add_test(NAME ${target} COMMAND ${target} "${corpus}" "-seed_inputs=${seeds}" "-artifact_prefix=${corpus}-"
             -max_total_time=${DROPCADE_FUZZ_SECONDS} -max_len=${arg_MAX_LENGTH} -timeout=20 -rss_limit_mb=1024
             -malloc_limit_mb=256 -print_final_stats=1)
  else()
    add_test(NAME ${target} COMMAND ${target} ${seeds})
  endif()
  set_tests_properties(${target} PROPERTIES LABELS fuzz ENVIRONMENT "DISPLAY=;WAYLAND_DISPLAY=")
endfunction()

# dropcade_add_drill(TARGET SOURCES file... [LINK library...])
# The sources define kit::drilled_stores() of kit/testing/drill.hpp. Its test damages each store's file.
function(dropcade_add_drill target)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  if(NOT TARGET dropcade_drill_main)
    dropcade_add_library(dropcade_drill_main LINK Dropcade::Store
      SOURCES "${DROPCADE_SDK}/kit/testing/drill_damage.cpp" "${DROPCADE_SDK}/kit/testing/drill_main.cpp")
  endif()
  _dropcade_add_test_program(${target} unit_tests "${arg_SOURCES}" dropcade_drill_main ${arg_LINK})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/drills")
  add_test(NAME ${target} COMMAND ${target})
endfunction()

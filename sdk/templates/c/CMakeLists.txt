cmake_minimum_required(VERSION 3.23)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug suits a debugger")
project(c-template C)
include(sdk.cmake OPTIONAL)
find_package(Dropcade 1.0 REQUIRED)
set(CMAKE_C_STANDARD 11)

dropcade_add_library(c-template_rules SOURCES rules/snake.c)

if(WIN32)
  set(window_system user32 gdi32)
else()
  # By its file name, which needs no development package.
  set(window_system -l:libX11.so.6)
endif()
dropcade_add_plugin(c-template_plugin
  SOURCES ui/draw.c ui/game.c ui/scores.c ui/system_win32.c ui/system_x11.c
  LINK c-template_rules ${window_system})

dropcade_add_tests(c-template_tests NO_FRAMEWORK SOURCES tests/snake_test.c LINK c-template_rules)

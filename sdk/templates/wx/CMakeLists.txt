cmake_minimum_required(VERSION 3.23)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug suits a debugger")
project(wx-template C CXX)
include(sdk.cmake OPTIONAL)
find_package(Dropcade 1.0 REQUIRED COMPONENTS Kit)

dropcade_add_library(wx-template_core SOURCES rules/puzzle.cpp store/scores.cpp LINK Dropcade::Store)
dropcade_add_plugin(wx-template_plugin SOURCES ui/art.cpp ui/game.cpp LINK wx-template_core Dropcade::Kit)
dropcade_add_tests(wx-template_tests SOURCES tests/game_test.cpp LINK wx-template_core)

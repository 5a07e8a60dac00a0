cmake_minimum_required(VERSION 3.23)
project(target C CXX)
find_package(Dropcade REQUIRED COMPONENTS Kit)

dropcade_add_library(target_rules SOURCES rules/round.cpp LINK Dropcade::Base)
dropcade_add_library(target_store SOURCES store/history.cpp LINK target_rules Dropcade::Store)

dropcade_add_plugin(target
  SOURCES ui/art.cpp ui/charts.cpp ui/game.cpp ui/shield.cpp ui/sign_window.cpp ui/summary_window.cpp
          ui/target_window.cpp ui/words.cpp
  SOUNDS target_sounds.py
  LINK target_store Dropcade::Kit)

dropcade_add_tests(target_tests SOURCES tests/history_test.cpp tests/round_test.cpp LINK target_store)
dropcade_add_drill(target_drill SOURCES tests/drill.cpp LINK target_store)

cmake_minimum_required(VERSION 3.23)
project(unitris C CXX)
find_package(Dropcade REQUIRED COMPONENTS Kit)

dropcade_add_library(unitris_rules
  SOURCES rules/arcade.cpp rules/classic.cpp rules/controls.cpp rules/layout.cpp rules/matches.cpp rules/palette.cpp
          rules/round.cpp rules/well.cpp
  LINK Dropcade::Base)
dropcade_add_library(unitris_store SOURCES store/results.cpp LINK unitris_rules Dropcade::Store)

dropcade_add_plugin(unitris
  SOURCES ui/actions.cpp ui/art.cpp ui/card.cpp ui/drag.cpp ui/game.cpp ui/scene.cpp ui/scorekeeper.cpp
          ui/scores_dialog.cpp ui/sounds.cpp ui/well_window.cpp ui/words.cpp
  SOUNDS unitris_sounds.py
  LINK unitris_store Dropcade::Kit)

dropcade_add_tests(unitris_tests
  SOURCES tests/arcade_test.cpp tests/balance_test.cpp tests/classic_test.cpp tests/looks_test.cpp
          tests/properties_test.cpp tests/results_test.cpp tests/steering_test.cpp
  LINK unitris_store)
dropcade_add_drill(unitris_drill SOURCES tests/drill.cpp LINK unitris_store)

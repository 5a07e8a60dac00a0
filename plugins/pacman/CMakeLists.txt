cmake_minimum_required(VERSION 3.23)
project(pacman C CXX)
find_package(Dropcade REQUIRED COMPONENTS Kit)
find_library(BOOST_SERIALIZATION boost_serialization REQUIRED)

dropcade_add_library(pacman_rules
  SOURCES rules/actor.cpp rules/animation.cpp rules/clock.cpp rules/eating.cpp rules/generator.cpp rules/ghosts.cpp
          rules/maze.cpp rules/pace.cpp rules/player.cpp rules/state.cpp rules/upgrades.cpp
  LINK Dropcade::Base)
dropcade_add_library(pacman_threads SOURCES threads/engine.cpp LINK pacman_rules)
dropcade_add_library(pacman_store SOURCES store/possible.cpp store/ranking.cpp store/saved_games.cpp
  LINK pacman_rules Dropcade::Store ${BOOST_SERIALIZATION})

dropcade_add_plugin(pacman
  SOURCES ui/board_view.cpp ui/game_window.cpp ui/hud.cpp ui/keymap.cpp ui/lettering.cpp ui/sprites.cpp ui/theme.cpp
          ui/sounds.cpp ui/walls.cpp ui/words.cpp ui/game.cpp
          ui/menu/chooser.cpp ui/menu/help_page.cpp ui/menu/keys_page.cpp ui/menu/main_page.cpp
          ui/menu/menu_window.cpp ui/menu/new_game_page.cpp ui/menu/page.cpp ui/menu/preview.cpp
          ui/menu/scores_page.cpp
  SOUNDS pacman_sounds.py
  LINK pacman_store pacman_threads Dropcade::Kit)

if(BUILD_TESTING)
  # A library, so that it is optimised: it plays whole games and inspects thousands of mazes.
  dropcade_add_library(pacman_testing SOURCES tests/bot.cpp tests/maze_faults.cpp LINK pacman_rules)
  dropcade_add_tests(pacman_tests
    SOURCES tests/engine_test.cpp tests/ghosts_test.cpp tests/maze_test.cpp tests/scoring_test.cpp
            tests/steering_test.cpp tests/store_test.cpp tests/upgrades_test.cpp tests/whole_game_test.cpp
    LINK pacman_testing pacman_store pacman_threads)
  dropcade_add_drill(pacman_drill SOURCES tests/drill.cpp LINK pacman_store)
  dropcade_add_fuzzer(pacman_fuzz SOURCES tests/fuzz/archives.cpp SEEDS tests/samples/* tests/fuzz/archives/*
    LINK pacman_store)
endif()

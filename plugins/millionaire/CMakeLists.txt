cmake_minimum_required(VERSION 3.23)
project(millionaire C CXX)
find_package(Dropcade REQUIRED COMPONENTS Kit)

dropcade_add_library(millionaire_rules
  SOURCES rules/ladder.cpp rules/levels.cpp rules/lifelines.cpp rules/question.cpp rules/quiz.cpp rules/wording.cpp
  LINK Dropcade::Base)
dropcade_add_library(millionaire_store
  SOURCES store/bulk_write.cpp store/deal.cpp store/open_pack.cpp store/pack.cpp store/question_bank.cpp
          store/scoreboard.cpp store/shelf.cpp store/tables.cpp
  LINK millionaire_rules Dropcade::Store)
add_subdirectory(import)

dropcade_add_plugin(millionaire
  SOURCES ui/art.cpp ui/backdrop.cpp ui/control_faces.cpp ui/faces.cpp ui/file_drop.cpp ui/form.cpp ui/game.cpp
          ui/help_faces.cpp ui/keys.cpp ui/menus.cpp ui/progress_faces.cpp ui/scene.cpp ui/scoreboard_scene.cpp
          ui/script.cpp ui/soundtrack.cpp ui/stage.cpp ui/words.cpp
          ui/editor/editor.cpp ui/editor/pack_dialog.cpp ui/editor/question_dialog.cpp ui/editor/question_preview.cpp
          ui/import/actions.cpp ui/import/column_chooser.cpp ui/import/preview.cpp ui/import/reading_view.cpp
          ui/import/waiting.cpp
          ui/packs/pack_list.cpp ui/packs/pack_page.cpp ui/packs/pack_words.cpp ui/packs/workshop.cpp
          ui/room/hands_dialog.cpp ui/room/options_dialog.cpp ui/room/projector.cpp
  SOUNDS millionaire_sounds.py
  LINK millionaire_command Dropcade::Kit)

dropcade_add_tests(millionaire_tests
  SOURCES tests/any_pack_test.cpp tests/data_test.cpp tests/editing_test.cpp tests/lifelines_test.cpp
          tests/question_bank_test.cpp tests/quiz_test.cpp tests/room_test.cpp tests/scoreboard_test.cpp
  LINK millionaire_store)
if(BUILD_TESTING)
  add_subdirectory(tests/import)
  target_compile_definitions(millionaire_tests PRIVATE MILLIONAIRE_ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/assets")
endif()
dropcade_add_drill(millionaire_drill SOURCES tests/drill.cpp LINK millionaire_store)

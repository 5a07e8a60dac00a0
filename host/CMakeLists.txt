find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)

# All of the host that needs no toolkit.
dropcade_add_library(host_core
  SOURCES system/change_watch_linux.cpp system/change_watch_win32.cpp
          system/child_linux.cpp system/child_win32.cpp system/output_linux.cpp
          system/output_win32.cpp system/system_linux.cpp system/system_win32.cpp
          catalog/catalog.cpp catalog/elf.cpp catalog/find.cpp
          catalog/folders.cpp catalog/install.cpp catalog/library.cpp
          catalog/library_bytes.cpp catalog/manifest.cpp catalog/message.cpp catalog/pe.cpp
          runner/game_log.cpp runner/load_errors_linux.cpp runner/load_errors_win32.cpp runner/loader.cpp
          runner/play.cpp runner/private_copy.cpp runner/records.cpp runner/session.cpp runner/status.cpp
          runner/supervisor.cpp cli/list.cpp
  LINK Dropcade::Abi Dropcade::Store ${CMAKE_DL_LIBS})
target_include_directories(host_core SYSTEM PUBLIC "${CLI11_INCLUDE_DIR}" "${JSON_INCLUDE_DIR}")
target_compile_definitions(host_core
  PRIVATE BOOST_DLL_USE_STD_FS "DROPCADE_PLUGINS_FROM_PROGRAMS=\"${DROPCADE_PLUGINS_FROM_PROGRAMS}\""
  PUBLIC "DROPCADE_VERSION=\"${PROJECT_VERSION}\"")

function(add_program name description)
  add_executable(${name})
  _dropcade_defaults(${name})
  dropcade_sources(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE host_core)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(WIN32)
    configure_file(windows/program.rc.in ${name}.rc @ONLY)
    target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.rc")
  endif()
  if(MSVC)
    target_link_options(${name} PRIVATE /MANIFEST:NO /ENTRY:mainCRTStartup)
  endif()
endfunction()

add_program(dropcade "Dropcade"
  cli/main.cpp author/new_game.cpp author/watch.cpp check/check.cpp check/checks.cpp check/playthrough.cpp
  check/referee.cpp check/report.cpp check/trial.cpp system/spare_display_linux.cpp system/spare_display_win32.cpp)
target_compile_definitions(dropcade PRIVATE "DROPCADE_SDK_FROM_PROGRAMS=\"${DROPCADE_SDK_FROM_PROGRAMS}\"")

add_program(dropcade-launcher "Dropcade launcher"
  launcher/details_panel.cpp launcher/entry.cpp launcher/folder_watch.cpp launcher/game_list.cpp
  launcher/game_run.cpp launcher/icons.cpp launcher/launcher.cpp launcher/log_dialog.cpp launcher/main.cpp
  launcher/main_window.cpp launcher/problem_panel.cpp launcher/volume_control.cpp launcher/words.cpp
  system/limits_linux.cpp system/limits_win32.cpp)
target_link_libraries(dropcade-launcher PRIVATE Dropcade::Kit)
set_target_properties(dropcade-launcher PROPERTIES WIN32_EXECUTABLE ON)
dropcade_embed_assets(dropcade-launcher)

dropcade_add_tests(host_tests
  SOURCES tests/install_test.cpp tests/library_test.cpp tests/manifest_test.cpp tests/runner_test.cpp LINK host_core)
dropcade_add_drill(host_drill SOURCES tests/drill.cpp LINK host_core)
dropcade_add_fuzzer(library_fuzz SOURCES tests/fuzz/library.cpp SEEDS tests/fuzz/library/* LINK host_core)
dropcade_add_fuzzer(manifest_fuzz SOURCES tests/fuzz/manifest.cpp SEEDS tests/fuzz/manifest/* LINK host_core)
dropcade_add_fuzzer(status_fuzz SOURCES tests/fuzz/status.cpp SEEDS tests/fuzz/status/* LINK host_core)

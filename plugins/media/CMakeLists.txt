cmake_minimum_required(VERSION 3.23)
project(media C CXX)
find_package(Dropcade REQUIRED COMPONENTS Store)
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
set(sdl "$<IF:$<TARGET_EXISTS:SDL2_mixer::SDL2_mixer>,SDL2_mixer::SDL2_mixer,SDL2_mixer::SDL2_mixer-static>"
        "$<IF:$<TARGET_EXISTS:SDL2::SDL2>,SDL2::SDL2,SDL2::SDL2-static>")

dropcade_add_library(media_services
  SOURCES subsystem.cpp sound/device.cpp sound/player.cpp sound/wav.cpp pads/pads.cpp pads/plug_watch_linux.cpp
          pads/plug_watch_win32.cpp
  LINK Dropcade::Abi Dropcade::Store ${sdl})
target_compile_definitions(media_services PUBLIC SDL_MAIN_HANDLED)

dropcade_add_plugin(media SOURCES entry.cpp LINK media_services)

if(BUILD_TESTING)
  dropcade_add_tests(media_tests
    SOURCES tests/amplifier_test.cpp tests/shift_test.cpp tests/volume_test.cpp tests/wav_test.cpp
    LINK media_services)
  dropcade_add_fuzzer(wav_fuzz SOURCES tests/fuzz/wav.cpp SEEDS tests/fuzz/wav/* LINK media_services)

  # SDL's virtual controller exists only in the copy of SDL that made it. So the desktop tests play with this twin
  # of the plugin, which has one more file.
  set(DROPCADE_PLUGIN_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/tests/plugins")
  dropcade_add_plugin(media-with-virtual-pad SOURCES entry.cpp tests/virtual_pad.cpp LINK media_services)
  set_target_properties(media-with-virtual-pad PROPERTIES OUTPUT_NAME media-with-virtual-pad)
endif()

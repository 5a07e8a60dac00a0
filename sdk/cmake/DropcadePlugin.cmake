# The functions that a plugin's CMakeLists.txt calls. docs/writing-a-game.md describes them.
include_guard(GLOBAL)
option(BUILD_TESTING "Build the tests" ON)
enable_testing()
include("${CMAKE_CURRENT_LIST_DIR}/DropcadeEmbed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/DropcadeEndurance.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/DropcadeSounds.cmake")

# dropcade_sources(TARGET FILE...): adds sources, leaving out those for the other system.
# A name ending in _win32 is for Windows; one ending in _linux, _x11 or _gtk is for Linux.
function(dropcade_sources target)
  set(sources ${ARGN})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_(linux|x11|gtk)\\.")
  else()
    list(FILTER sources EXCLUDE REGEX "_win32\\.")
  endif()
  target_sources(${target} PRIVATE ${sources})
  # These include system headers whose macros must not reach other files.
  list(FILTER sources INCLUDE REGEX "_(x11|gtk|win32)\\.")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# What all code that ends up in a plugin is built with.
function(_dropcade_defaults target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                                             CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(MSVC)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX>:/utf-8>")
  else()
    # Fused multiply-adds would make one seed give different games on different processors.
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX>:-ffp-contract=off>")
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE UNICODE _UNICODE NOMINMAX= _WIN32_WINNT=0x0A00)
  endif()
  if(MINGW)
    target_link_options(${target} PRIVATE -static $<$<CONFIG:Release>:-s>)
  endif()
endfunction()

# dropcade_add_library(TARGET SOURCES file... [LINK library...]): code shared by a plugin and its tests.
function(dropcade_add_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_library(${target} STATIC)
  _dropcade_defaults(${target})
  dropcade_sources(${target} ${arg_SOURCES})
  target_include_directories(${target} PUBLIC .)
  target_link_libraries(${target} PUBLIC ${arg_LINK})
endfunction()

# dropcade_add_plugin(TARGET SOURCES file... [LINK library...] [MANIFEST file] [SOUNDS file])
# Builds one library file, named after its id. A plugin that links Dropcade::Kit also gets its assets/ and po/ folders
# embedded, and the sounds of the score that SOUNDS names.
function(dropcade_add_plugin target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MANIFEST;SOUNDS" "SOURCES;LINK")
  if(NOT arg_MANIFEST)
    set(arg_MANIFEST plugin.json)
  endif()

  add_library(${target} MODULE)
  _dropcade_defaults(${target})
  dropcade_sources(${target} ${arg_SOURCES})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE Dropcade::Abi ${arg_LINK})
  file(READ "${arg_MANIFEST}" manifest)
  string(JSON id GET "${manifest}" id)
  cmake_path(APPEND CMAKE_CURRENT_BINARY_DIR "${DROPCADE_PLUGIN_OUTPUT_DIRECTORY}" OUTPUT_VARIABLE folder)
  # The generator expression keeps Visual Studio from adding a folder for each configuration.
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME "${id}" LIBRARY_OUTPUT_DIRECTORY "$<1:${folder}>")
  if(NOT WIN32)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map"
                                          LINKER:--as-needed LINKER:--no-undefined)
    set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
  endif()

  dropcade_embed_manifest(${target} "${arg_MANIFEST}")
  if(arg_SOUNDS)
    dropcade_generate_sounds("${arg_SOUNDS}")
  endif()
  if("Dropcade::Kit" IN_LIST arg_LINK)
    dropcade_embed_assets(${target})
  endif()
endfunction()

# A program that building the target `group` builds, linked with the remaining arguments.
function(_dropcade_add_test_program target group sources)
  add_executable(${target})
  _dropcade_defaults(${target})
  dropcade_sources(${target} ${sources})
  target_link_libraries(${target} PRIVATE ${ARGN})
  if(NOT TARGET ${group})
    add_custom_target(${group})
  endif()
  add_dependencies(${group} ${target})
endfunction()

# dropcade_add_tests(TARGET [NO_FRAMEWORK] SOURCES file... [LINK library...]): a GoogleTest program, with RapidCheck
# where that is installed; or, with NO_FRAMEWORK, one whose own main() returns 0 to pass.
# Its macro SAMPLES is the path of tests/samples, for stored files that every later version must open.
function(dropcade_add_tests target)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "NO_FRAMEWORK" "" "SOURCES;LINK")
  if(NOT arg_NO_FRAMEWORK)
    find_package(GTest CONFIG QUIET)
    if(NOT TARGET GTest::gmock_main)
      message(FATAL_ERROR "The tests need GoogleTest and GoogleMock (Debian: libgtest-dev and libgmock-dev). "
                          "Install them, or configure with -DBUILD_TESTING=OFF.")
    endif()
    find_package(rapidcheck CONFIG QUIET)
    list(APPEND arg_LINK GTest::gmock_main $<TARGET_NAME_IF_EXISTS:rapidcheck>)
  endif()

  _dropcade_add_test_program(${target} unit_tests "${arg_SOURCES}" ${arg_LINK})
  target_compile_definitions(${target} PRIVATE "SAMPLES=\"${CMAKE_CURRENT_SOURCE_DIR}/tests/samples\"")
  if(NOT MSVC)
    # The code under test stays optimised; optimising the tests themselves only slows the build.
    target_compile_options(${target} PRIVATE -O0)
  endif()
  if(MINGW)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
  add_test(NAME ${target} COMMAND ${target} --gtest_brief=1)
  set_tests_properties(${target} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;DISPLAY=;WAYLAND_DISPLAY=")
endfunction()

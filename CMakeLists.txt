cmake_minimum_required(VERSION 3.23)
project(Dropcade VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/CompilerOptions.cmake)
include(cmake/Layout.cmake)

# The host and the plugins find the SDK as any game does.
set(Dropcade_DIR "${PROJECT_SOURCE_DIR}/sdk/cmake")
find_package(Dropcade REQUIRED COMPONENTS Kit)
add_subdirectory(sdk/kit/tests)
add_subdirectory(host)

set(DROPCADE_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/${DROPCADE_PLUGINS_FROM_PROGRAMS}")
# All that a player needs, without the tests. A plugin's target is named after its folder.
add_custom_target(programs DEPENDS dropcade dropcade-launcher)
file(GLOB manifests CONFIGURE_DEPENDS plugins/*/plugin.json)
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH plugin)
  add_subdirectory("${plugin}")
  cmake_path(GET plugin FILENAME name)
  list(APPEND bundled_plugins ${name})
endforeach()
add_dependencies(programs ${bundled_plugins})
add_subdirectory(packaging)

if(BUILD_TESTING)
  set(DROPCADE_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/plugins")
  add_subdirectory(sdk/templates/c)
  add_subdirectory(sdk/templates/wx)
  add_subdirectory(tests)
endif()

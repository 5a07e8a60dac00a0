cmake_minimum_required(VERSION 3.23)
project(Dropcade VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/CompilerOptions.cmake)

# The host and the plugins find the SDK as any game does.
set(Dropcade_DIR "${PROJECT_SOURCE_DIR}/sdk/cmake")
find_package(Dropcade REQUIRED COMPONENTS Kit)
add_subdirectory(sdk/kit/tests)
add_subdirectory(host)

# The build tree is laid out like an installed one, so the programs run in place.
set(DROPCADE_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/${DROPCADE_PLUGINS_FROM_PROGRAMS}")
# All that a player needs, without the tests. A plugin's target is named after its folder.
add_custom_target(programs DEPENDS dropcade dropcade-launcher)
file(GLOB manifests CONFIGURE_DEPENDS plugins/*/plugin.json)
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH plugin)
  add_subdirectory("${plugin}")
  cmake_path(GET plugin FILENAME name)
  add_dependencies(programs ${name})
endforeach()

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()

# find_package(Dropcade [COMPONENTS Base|Store|Kit]), in Dropcade's own tree and once installed.
# It gives Dropcade::Abi and dropcade_add_plugin(). Each component is a layer of the kit with those below it, and is
# compiled from source in the caller's build.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH DROPCADE_SDK)
# On Linux the headers are installed where the compiler looks by itself.
find_path(DROPCADE_INCLUDE_DIR dropcade/abi.h PATHS "${DROPCADE_SDK}/include" "${DROPCADE_SDK}/../../include"
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)

if(NOT TARGET dropcade_abi)
  add_library(dropcade_abi INTERFACE)
  add_library(Dropcade::Abi ALIAS dropcade_abi)
  target_include_directories(dropcade_abi INTERFACE "${DROPCADE_INCLUDE_DIR}")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/DropcadePlugin.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/DropcadeKit.cmake")

foreach(component IN LISTS Dropcade_FIND_COMPONENTS)
  _dropcade_use_layer(${component})
endforeach()

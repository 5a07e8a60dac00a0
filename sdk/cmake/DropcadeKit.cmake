# The kit comes in layers, so that a game's rules and storage can be built and tested with no toolkit.
include_guard(GLOBAL)

function(_dropcade_use_layer name)
  set(folder_of_Base base)
  set(folder_of_Store store)
  set(folder_of_Kit ui)
  if(NOT folder_of_${name})
    message(FATAL_ERROR "Dropcade has no component ${name}. There are Base, Store and Kit.")
  endif()
  if(NOT TARGET Dropcade::${name})
    add_subdirectory("${DROPCADE_SDK}/kit/${folder_of_${name}}" "${CMAKE_BINARY_DIR}/kit/${folder_of_${name}}"
                     EXCLUDE_FROM_ALL)
  endif()
endfunction()

# Makes Dropcade::NAME of the sources in the current folder.
function(_dropcade_add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  string(TOLOWER dropcade_${name} target)
  dropcade_add_library(${target} SOURCES ${sources} ${ARGN})
  add_library(Dropcade::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES INCLUDE_DIRECTORIES "${DROPCADE_SDK}"
                                             INTERFACE_INCLUDE_DIRECTORIES "${DROPCADE_SDK}")
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    # Several times quicker, and an author seldom edits the kit.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
  endif()
endfunction()

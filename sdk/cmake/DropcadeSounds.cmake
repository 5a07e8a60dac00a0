include_guard(GLOBAL)

# Has the build turn a score, a Python file for ../sounds/synth.py, into WAV files, and adds them to the caller's
# DROPCADE_GENERATED_ASSETS.
function(dropcade_generate_sounds score)
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  cmake_path(ABSOLUTE_PATH score)
  file(GLOB generator "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../sounds/*.py")
  set(generate "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../sounds/generate.py" "${score}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${score}" ${generator})
  execute_process(COMMAND ${generate} OUTPUT_VARIABLE files OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/sounds")
  list(TRANSFORM files PREPEND "${folder}/")
  add_custom_command(OUTPUT ${files} COMMAND ${generate} "${folder}" DEPENDS "${score}" ${generator} VERBATIM)
  set(DROPCADE_GENERATED_ASSETS ${DROPCADE_GENERATED_ASSETS} ${files} PARENT_SCOPE)
endfunction()

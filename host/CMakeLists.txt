find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)

# All of the host that needs no toolkit.
dropcade_add_library(host_core
  SOURCES system/child_linux.cpp system/child_win32.cpp system/output.cpp system/output_linux.cpp
          system/output_win32.cpp system/system_linux.cpp system/system_win32.cpp
          catalog/catalog.cpp catalog/elf.cpp catalog/folders.cpp catalog/install.cpp catalog/library.cpp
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
endfunction()

add_program(dropcade "Dropcade" cli/main.cpp)

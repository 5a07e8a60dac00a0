# What the Python tests in this folder run and load.
if(WIN32)
  add_executable(read_windows tools/read_windows_win32.cpp)
  _dropcade_defaults(read_windows)
  # MinGW's oleacc has a stub by the name of IID_IAccessible, so uuid must come first.
  target_link_libraries(read_windows PRIVATE uuid oleacc)
endif()

if(NOT MSVC)
  add_subdirectory(plugins)
endif()

dropcade_add_tests(abi_tests NO_FRAMEWORK SOURCES abi/layout_test.c LINK Dropcade::Abi)
if(NOT WIN32)
  add_subdirectory(bench)
endif()

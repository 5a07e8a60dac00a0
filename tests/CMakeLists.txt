# What the Python tests in this folder run and load.
if(WIN32)
  add_executable(read_windows tools/read_windows_win32.cpp)
  _dropcade_defaults(read_windows)
  target_link_libraries(read_windows PRIVATE oleacc)
endif()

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

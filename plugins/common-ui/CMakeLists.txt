cmake_minimum_required(VERSION 3.23)
project(common-ui C CXX)
find_package(Dropcade REQUIRED)

if(WIN32)
  set(system_libraries user32 gdi32)
else()
  find_package(X11 REQUIRED)
  set(system_libraries X11::X11 X11::Xext)
endif()

dropcade_add_plugin(common-ui SOURCES entry.cpp effects_win32.cpp effects_x11.cpp LINK ${system_libraries})
target_compile_features(common-ui PRIVATE cxx_std_20)

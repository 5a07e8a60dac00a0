if(WIN32)
  set(system_libraries user32 gdi32)
else()
  find_package(X11 REQUIRED)
  set(system_libraries X11::X11 X11::Xext)
endif()

dropcade_add_plugin(common-ui SOURCES entry.cpp effects_win32.cpp effects_x11.cpp LINK ${system_libraries})

# What `cmake --install` installs, in two components, and how CPack packs them.
install(TARGETS dropcade dropcade-launcher DESTINATION "${DROPCADE_PROGRAMS_FOLDER}" COMPONENT runtime)
install(TARGETS ${bundled_plugins} DESTINATION "${DROPCADE_PLUGINS_FOLDER}" COMPONENT runtime)
install(DIRECTORY ../sdk/cmake ../sdk/kit ../sdk/sounds ../sdk/templates DESTINATION "${DROPCADE_SDK_FOLDER}"
        COMPONENT dev REGEX "/kit/tests$|/__pycache__$" EXCLUDE)

set(CPACK_PACKAGE_NAME dropcade)
set(CPACK_PACKAGE_VENDOR "The Dropcade contributors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
if(WIN32)
  include(windows.cmake)
else()
  include(linux.cmake)
endif()
include(CPack)

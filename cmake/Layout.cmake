# Where things lie below the prefix, once installed and in the build tree alike. The programs find the rest relative to
# themselves, so either tree can be moved.
if(WIN32)
  set(DROPCADE_PROGRAMS_FOLDER .)
  set(DROPCADE_PLUGINS_FROM_PROGRAMS plugins)
  set(DROPCADE_SDK_FROM_PROGRAMS sdk)
else()
  set(DROPCADE_PROGRAMS_FOLDER bin)
  set(DROPCADE_PLUGINS_FROM_PROGRAMS ../lib/dropcade/plugins)
  set(DROPCADE_SDK_FROM_PROGRAMS ../share/dropcade)
endif()
cmake_path(SET DROPCADE_PLUGINS_FOLDER NORMALIZE "${DROPCADE_PROGRAMS_FOLDER}/${DROPCADE_PLUGINS_FROM_PROGRAMS}")
cmake_path(SET DROPCADE_SDK_FOLDER NORMALIZE "${DROPCADE_PROGRAMS_FOLDER}/${DROPCADE_SDK_FROM_PROGRAMS}")

# So that `dropcade new` works in place. Windows may refuse a link; there it then works once installed.
cmake_path(SET sdk_link NORMALIZE "${PROJECT_BINARY_DIR}/bin/${DROPCADE_SDK_FROM_PROGRAMS}")
cmake_path(GET sdk_link PARENT_PATH link_folder)
file(MAKE_DIRECTORY "${link_folder}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/sdk" "${sdk_link}" RESULT ignored SYMBOLIC)

install(FILES dropcade.desktop DESTINATION share/applications COMPONENT runtime)
install(FILES app.dropcade.Dropcade.metainfo.xml DESTINATION share/metainfo COMPONENT runtime)
install(FILES ../host/assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME dropcade.svg COMPONENT runtime)
install(FILES ../README.md DESTINATION share/doc/dropcade COMPONENT runtime)
install(DIRECTORY ../docs DESTINATION share/doc/dropcade COMPONENT runtime)
install(FILES ../LICENSE ../CHANGELOG.md DESTINATION share/doc/dropcade COMPONENT runtime)
install(FILES ../LICENSE DESTINATION share/doc/dropcade RENAME copyright COMPONENT runtime)
install(FILES ../LICENSE DESTINATION share/doc/dropcade-dev RENAME copyright COMPONENT dev)
install(DIRECTORY ../sdk/include DESTINATION . COMPONENT dev)
install(FILES dropcade.pc DESTINATION share/pkgconfig COMPONENT dev)

foreach(page IN ITEMS dropcade dropcade-launcher)
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/${page}.6.gz")
  add_custom_command(OUTPUT "${packed}" COMMAND gzip -9n < "${CMAKE_CURRENT_SOURCE_DIR}/${page}.6" > "${packed}"
                     DEPENDS ${page}.6)
  add_custom_target(${page}-manual ALL DEPENDS "${packed}")
  add_dependencies(programs ${page}-manual)
  install(FILES "${packed}" DESTINATION share/man/man6 COMPONENT runtime)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop game host where a game is one file")

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME dropcade)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION "Drop a game's library into the plugins folder, open the launcher and play.
It comes with Unitris, Target, Millionaire and Pacman, in English and Polish.")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SHLIBDEPS ON)
# What no library names: Arial's metric twin for Target, and the SVG loader that GTK's own icons need.
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS "fonts-liberation, librsvg2-common")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SUGGESTS "dropcade-dev, xwayland")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME dropcade-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_DEV_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The SDK for writing games: the C headers, the CMake package, the templates
of \"dropcade new\" and the source of the C++ kit. A game in plain C needs
none of the recommended packages.")
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "dropcade (= ${PROJECT_VERSION}), cmake (>= 3.23), make, gcc | c-compiler, libc6-dev")
set(CPACK_DEBIAN_DEV_PACKAGE_RECOMMENDS "g++, pkg-config, gettext, libwxgtk3.2-dev, libgtk-3-dev, libsqlite3-dev, \
libboost-dev, libgtest-dev, libgmock-dev, librapidcheck-dev, python3, xvfb")

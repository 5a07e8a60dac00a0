# The kit comes in layers, so that a game's rules and storage can be built and tested with no toolkit.
find_package(Boost REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)

function(add_kit_layer name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  string(TOLOWER dropcade_${name} target)
  dropcade_add_library(${target} SOURCES ${sources} ${ARGN})
  set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/..")
  target_include_directories(${target} PRIVATE ..)
  target_compile_features(${target} PUBLIC cxx_std_20)
  add_library(Dropcade::${name} ALIAS ${target})
endfunction()

add_kit_layer(Base base LINK Boost::boost Threads::Threads)
add_kit_layer(Store store LINK Dropcade::Base SQLite::SQLite3)
add_kit_layer(Kit ui LINK Dropcade::Abi Dropcade::Store ${wxWidgets_LIBRARIES})

target_include_directories(dropcade_kit SYSTEM PUBLIC ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(dropcade_kit PUBLIC ${wxWidgets_DEFINITIONS} wxNO_UNSAFE_WXSTRING_CONV)
if(NOT WIN32)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(GTK REQUIRED IMPORTED_TARGET gtk+-3.0)
  target_link_libraries(dropcade_kit PRIVATE PkgConfig::GTK)
endif()

add_library(dropcade_testing INTERFACE)
add_library(Dropcade::Testing ALIAS dropcade_testing)
target_link_libraries(dropcade_testing INTERFACE Dropcade::Base)

file(GLOB tests CONFIGURE_DEPENDS tests/*.cpp)
dropcade_add_tests(kit_tests SOURCES ${tests} LINK Dropcade::Store)

add_library(dropcade_abi INTERFACE)
add_library(Dropcade::Abi ALIAS dropcade_abi)
target_include_directories(dropcade_abi INTERFACE include)

include(cmake/DropcadePlugin.cmake)
add_subdirectory(kit)

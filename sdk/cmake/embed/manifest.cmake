# Writes OUTPUT, a C file that embeds MANIFEST with the ABI version added and the ICON file's text in place of its name.
cmake_minimum_required(VERSION 3.23)
file(READ "${MANIFEST}" json)

file(READ "${ABI_HEADER}" header)
string(REGEX MATCH "ABI_MAJOR ([0-9]+)[^0-9]+ABI_MINOR ([0-9]+)" _ "${header}")
string(JSON json SET "${json}" abi "\"${CMAKE_MATCH_1}.${CMAKE_MATCH_2}\"")

if(ICON)
  file(READ "${ICON}" svg)
  string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" svg "${svg}")
  string(REGEX REPLACE "[\r\n\t ]+" " " svg "${svg}")
  string(JSON json SET "${json}" icon "\"${svg}\"")
endif()

string(HEX "${json}" bytes)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <dropcade/manifest.h>\nDROPCADE_MANIFEST({${bytes}0});\n")

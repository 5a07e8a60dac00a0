# Reading, understanding and writing files of questions, with no window.
find_package(wxWidgets 3.2 REQUIRED COMPONENTS xml base)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

dropcade_add_library(millionaire_import
  SOURCES formats/answer_rows.cpp formats/archive.cpp formats/blocks.cpp formats/delimited.cpp formats/gift.cpp
          formats/html.cpp formats/item.cpp formats/json.cpp formats/key_list.cpp formats/markdown.cpp
          formats/number_format.cpp formats/ods.cpp formats/text_file.cpp formats/trivia_encoding.cpp
          formats/typed_lines.cpp formats/xlsx.cpp formats/xml.cpp
          draft.cpp export.cpp heading.cpp key.cpp layout.cpp level.cpp marks.cpp reading.cpp row_reader.cpp sample.cpp
          source.cpp text.cpp workbook.cpp
  LINK millionaire_store ${wxWidgets_LIBRARIES} "${CSV_LIBRARY}")
target_include_directories(millionaire_import SYSTEM PUBLIC ${wxWidgets_INCLUDE_DIRS} "${JSON_INCLUDE_DIR}"
                                                     PRIVATE "${CSV_INCLUDE_DIR}")
target_compile_definitions(millionaire_import PUBLIC ${wxWidgets_DEFINITIONS} wxNO_UNSAFE_WXSTRING_CONV)

dropcade_add_library(millionaire_command SOURCES command.cpp command_line.cpp report.cpp LINK millionaire_import)
target_include_directories(millionaire_command SYSTEM PRIVATE "${CLI11_INCLUDE_DIR}")
# CLI11 is slow to compile, and this file seldom changes.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

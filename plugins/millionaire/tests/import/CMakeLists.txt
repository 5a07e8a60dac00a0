dropcade_add_tests(millionaire_import_tests
  SOURCES key_test.cpp storing_test.cpp tables_test.cpp texts_test.cpp workbooks_test.cpp LINK millionaire_import)
target_compile_definitions(millionaire_import_tests PRIVATE MILLIONAIRE_IMPORT_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")

# Each starts from the test files of its format, and from what fuzzing has found.
function(add_importer_fuzzer name)
  dropcade_add_fuzzer(millionaire_${name}_fuzz SOURCES ../fuzz/${name}.cpp SEEDS ../fuzz/${name}/* ${ARGN}
                      LINK millionaire_import)
endfunction()
add_importer_fuzzer(blocks files/*.txt)
add_importer_fuzzer(csv files/*.csv)
add_importer_fuzzer(file files/*.csv files/*.gift files/*.json files/*.ods files/*.txt files/*.xlsx)
add_importer_fuzzer(gift files/*.gift)
add_importer_fuzzer(json files/*.json)
add_importer_fuzzer(ods)
add_importer_fuzzer(xlsx)

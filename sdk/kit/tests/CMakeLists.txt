file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
dropcade_add_tests(kit_tests SOURCES ${tests} LINK Dropcade::Store)
dropcade_add_drill(kit_drill SOURCES drill.cpp LINK Dropcade::Store)
dropcade_add_fuzzer(envelope_fuzz SOURCES fuzz/envelope.cpp SEEDS fuzz/envelope/* LINK Dropcade::Store)

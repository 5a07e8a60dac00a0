file(GLOB tests CONFIGURE_DEPENDS *.cpp)
dropcade_add_tests(kit_tests SOURCES ${tests} LINK Dropcade::Store)
dropcade_add_fuzzer(envelope_fuzz SOURCES fuzz/envelope.cpp SEEDS fuzz/envelope/* LINK Dropcade::Store)

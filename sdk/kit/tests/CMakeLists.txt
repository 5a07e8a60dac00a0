file(GLOB tests CONFIGURE_DEPENDS *.cpp)
dropcade_add_tests(kit_tests SOURCES ${tests} LINK Dropcade::Store)

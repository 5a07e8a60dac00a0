/* A library that a game needs, and that is no plugin. */
#include <dropcade/abi.h>

DROPCADE_EXPORT int helper_answer(void) {
    return 42;
}

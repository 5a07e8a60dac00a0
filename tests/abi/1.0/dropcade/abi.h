/* The rules that hold for every header here.
 *
 * - Strings are UTF-8 and end in NUL.
 * - No exception, C++ type or allocation crosses the boundary: each side frees what it allocated.
 * - A pointer passed to a function is the caller's, and good only until that function returns, unless its
 *   comment says otherwise.
 * - A struct starts with its size and grows only at its end. Before reading a field that the oldest version you
 *   support lacks, ask DROPCADE_HAS.
 */
#ifndef DROPCADE_ABI_H
#define DROPCADE_ABI_H

#include <stddef.h>
#include <stdint.h>

/* A plugin loads when its major version equals the host's. A new minor version only adds. */
#define DROPCADE_ABI_MAJOR 1
#define DROPCADE_ABI_MINOR 0

#ifdef __cplusplus
#define DROPCADE_EXTERN_C extern "C"
#else
#define DROPCADE_EXTERN_C
#endif

#ifdef _WIN32
#define DROPCADE_CALL __cdecl
#define DROPCADE_EXPORT DROPCADE_EXTERN_C __declspec(dllexport)
#else
#define DROPCADE_CALL
#define DROPCADE_EXPORT DROPCADE_EXTERN_C __attribute__((visibility("default")))
#endif

/* Whether the struct that the other side filled in is long enough to hold a field. */
#define DROPCADE_HAS(type, pointer, field) ((pointer)->size >= offsetof(type, field) + sizeof((pointer)->field))

#endif

/* The manifest tells the launcher about a plugin without loading it: NUL-terminated JSON of at most 256 KiB, in
 * the library's section "dropcade". docs/abi.md lists its keys.
 *
 * dropcade_add_plugin() embeds it from plugin.json. Without CMake, write this in one source file:
 *
 *     DROPCADE_MANIFEST("{\"id\": \"hello\", \"kind\": \"game\", \"version\": \"1.0\", \"abi\": \"1.0\","
 *                       " \"name\": {\"en\": \"Hello\"}}");
 */
#ifndef DROPCADE_MANIFEST_H
#define DROPCADE_MANIFEST_H

/* Nothing refers to the manifest, so each linker must be told to keep it. */
#if defined(_MSC_VER)
#include "abi.h"
#pragma section("dropcade", read)
#define DROPCADE_MANIFEST(...)                                                                                         \
    __pragma(comment(linker, "/include:dropcade_manifest")) DROPCADE_EXTERN_C __declspec(allocate("dropcade"))         \
        const char dropcade_manifest[] = __VA_ARGS__
#elif defined(_WIN32)
#define DROPCADE_MANIFEST(...)                                                                                         \
    __attribute__((section("dropcade"))) static const char dropcade_manifest[] = __VA_ARGS__;                          \
    __attribute__((constructor)) static void dropcade_keep_manifest(void) {                                            \
        __asm__ volatile("" : : "r"(dropcade_manifest));                                                               \
    }                                                                                                                  \
    struct dropcade_takes_the_semicolon
#else
#define DROPCADE_MANIFEST(...)                                                                                         \
    __attribute__((used, retain, section("dropcade"))) static const char dropcade_manifest[] = __VA_ARGS__
#endif

#endif

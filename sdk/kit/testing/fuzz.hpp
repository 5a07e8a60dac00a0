#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace kit {

/// Defined by each fuzz target. It catches only what its parser refuses input with: any other exception is a finding.
void fuzz(std::string_view bytes);

/// Makes a wrong answer a finding, as a crash is.
inline void fuzz_check(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "Not so: %s\n", what);
        std::abort();
    }
}

} // namespace kit

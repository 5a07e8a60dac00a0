#include "kit/testing/fuzz.hpp"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t length) {
    kit::fuzz({reinterpret_cast<const char*>(bytes), length});
    return 0;
}

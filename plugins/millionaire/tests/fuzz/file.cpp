// Decoding, telling the format, and unzipping.
#include "tests/fuzz/checks.hpp"

void kit::fuzz(std::string_view bytes) {
    millionaire::importer::fuzz_file(std::string(bytes));
}

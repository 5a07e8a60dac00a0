#include "tests/fuzz/checks.hpp"

void kit::fuzz(std::string_view bytes) {
    millionaire::importer::fuzz_reader(millionaire::importer::read_blocks, bytes);
}

#include "tests/fuzz/checks.hpp"

void kit::fuzz(std::string_view bytes) {
    using namespace millionaire::importer;
    fuzz_reader([](std::string_view text, Progress& progress) { return read_delimited(text, ';', progress); }, bytes);
}

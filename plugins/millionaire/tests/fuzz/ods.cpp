// The bytes are the XML, since no change to a zip file gets past its checksums.
#include "tests/fuzz/checks.hpp"
#include "tests/import/zipped.hpp"

void kit::fuzz(std::string_view bytes) {
    millionaire::importer::fuzz_file(millionaire::importer::ods_of(std::string(bytes)));
}

// Both kinds of header, on either system, and the whole way to a manifest for this system's kind.
#include "catalog/library.hpp"
#include "catalog/formats.hpp"

#include "kit/testing/fuzz.hpp"

#include <sstream>

namespace {

template <class Parser>
void try_parser(std::string_view bytes, Parser parser) try {
    std::istringstream stream{std::string(bytes)};
    host::LibraryBytes file(stream);
    parser(file, stream);
} catch (const host::Failure& refusal) {
    kit::fuzz_check(std::string_view(refusal.what()).ends_with('.'), "a refusal is a sentence");
}

} // namespace

void kit::fuzz(std::string_view bytes) {
    using namespace host;
    for (const auto processor : {elf::processor, pe::processor})
        try_parser(bytes, [&](LibraryBytes& file, std::istream&) { processor(file); });
    for (const auto find_manifest : {elf::find_manifest, pe::find_manifest})
        try_parser(bytes, [&](LibraryBytes& file, std::istream&) { find_manifest(file); });
    for (const auto names : {elf::exports, pe::exports, pe::imports})
        try_parser(bytes, [&](LibraryBytes& file, std::istream&) { names(file); });
    try_parser(bytes, [](LibraryBytes&, std::istream& stream) { read_manifest(stream); });
}

#pragma once

// The two kinds of library file. Each find_manifest() first checks that all of the library is there, since loading
// a part of one crashes.

#include "catalog/library_bytes.hpp"

#include <optional>

namespace host {

inline constexpr std::string_view manifest_section = "dropcade";

/// Past this many, exports() stops: one more than one is wrong already.
inline constexpr std::size_t most_exports = 1000;
inline constexpr std::size_t longest_symbol = 255;

namespace elf {
/// Such as "x86-64".
std::string processor(LibraryBytes& file);
std::optional<Extent> find_manifest(LibraryBytes& file);
/// The names of the symbols that it gives, without those that every linker adds.
std::vector<std::string> exports(LibraryBytes& file);
} // namespace elf

namespace pe {
std::string processor(LibraryBytes& file);
std::optional<Extent> find_manifest(LibraryBytes& file);
std::vector<std::string> exports(LibraryBytes& file);
/// The names of the DLLs that it can't be loaded without.
std::vector<std::string> imports(LibraryBytes& file);
} // namespace pe

} // namespace host

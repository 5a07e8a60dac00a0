#pragma once

// The two kinds of library file. Each find_manifest() first checks that all of the library is there, since loading
// a part of one crashes.

#include "catalog/library_bytes.hpp"

#include <optional>

namespace host {

inline constexpr std::string_view manifest_section = "dropcade";

namespace elf {
/// Such as "x86-64".
std::string processor(LibraryBytes& file);
std::optional<Extent> find_manifest(LibraryBytes& file);
} // namespace elf

namespace pe {
std::string processor(LibraryBytes& file);
std::optional<Extent> find_manifest(LibraryBytes& file);
/// The names of the DLLs that it can't be loaded without.
std::vector<std::string> imports(LibraryBytes& file);
} // namespace pe

} // namespace host

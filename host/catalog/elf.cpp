// Offsets are those of 64-bit little-endian ELF, as in the System V ABI.
#include "catalog/formats.hpp"

namespace host::elf {
namespace {

constexpr Extent file_header{0, 64};
constexpr std::uint64_t segment_size = 56;
constexpr std::uint64_t section_size = 64;
constexpr std::uint64_t string_table = 3;

void require_segments(LibraryBytes& file, const Fields& header) {
    const std::uint64_t count = header.u16(56);
    const Fields segments = file.fields({header.u64(32), count * segment_size});
    for (std::uint64_t at = 0; at < count * segment_size; at += segment_size)
        file.require({segments.u64(at + 8), segments.u64(at + 32)});
}

} // namespace

std::string processor(LibraryBytes& file) {
    const Fields header = file.fields(file_header);
    const bool is_64_bit = header.u8(4) == 2;
    switch (header.u16(18)) {
    case 3:
        return "32-bit x86";
    case 40:
        return "32-bit ARM";
    case 62:
        return is_64_bit ? "x86-64" : "x32";
    case 183:
        return "ARM64";
    case 243:
        return is_64_bit ? "RISC-V" : "32-bit RISC-V";
    default:
        return "ELF machine " + std::to_string(header.u16(18));
    }
}

std::optional<Extent> find_manifest(LibraryBytes& file) {
    const Fields header = file.fields(file_header);
    require_segments(file, header);
    const std::uint64_t count = header.u16(60);
    if (count == 0)
        return std::nullopt;

    const Fields sections = file.fields({header.u64(40), count * section_size});
    const auto extent_at = [&](std::uint64_t at) { return Extent{sections.u64(at + 24), sections.u64(at + 32)}; };
    const std::uint64_t names_at = header.u16(62) * section_size;
    // The section table comes last, so it is still zeros while a copy fills a file of its final size.
    if (sections.u32(names_at + 4) != string_table)
        throw incomplete_library();
    const Fields names = file.fields(extent_at(names_at));
    for (std::uint64_t at = 0; at < count * section_size; at += section_size) {
        if (names.text(sections.u32(at), manifest_section.size() + 1) == manifest_section)
            return extent_at(at);
    }
    return std::nullopt;
}

} // namespace host::elf

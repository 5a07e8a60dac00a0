// Offsets are those of 64-bit little-endian ELF, as in the System V ABI.
#include "catalog/formats.hpp"

#include <set>

namespace host::elf {
namespace {

constexpr Extent file_header{0, 64};
constexpr std::uint64_t segment_size = 56;
constexpr std::uint64_t section_size = 64;
constexpr std::uint64_t string_table = 3;

Extent section_at(const Fields& sections, std::uint64_t at) {
    return {sections.u64(at + 24), sections.u64(at + 32)};
}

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
    const std::uint64_t names_at = header.u16(62) * section_size;
    // The section table comes last, so it is still zeros while a copy fills a file of its final size.
    if (sections.u32(names_at + 4) != string_table)
        throw incomplete_library();
    const Fields names = file.fields(section_at(sections, names_at));
    for (std::uint64_t at = 0; at < count * section_size; at += section_size) {
        if (names.text(sections.u32(at), manifest_section.size() + 1) == manifest_section)
            return section_at(sections, at);
    }
    return std::nullopt;
}

std::vector<std::string> exports(LibraryBytes& file) {
    constexpr std::uint64_t dynamic_symbols = 11;
    constexpr std::uint64_t symbol_size = 24;
    static const std::set<std::string_view> linkers_own{"_init", "_fini", "_edata", "_end", "__bss_start"};
    const Fields header = file.fields(file_header);
    const Fields sections = file.fields({header.u64(40), header.u16(60) * section_size});
    std::uint64_t table = 0;
    while (sections.u32(table + 4) != dynamic_symbols)
        table += section_size;

    const Extent extent = section_at(sections, table);
    const Fields symbols = file.fields(extent);
    const Fields names = file.fields(section_at(sections, sections.u32(table + 40) * section_size));
    std::vector<std::string> found;
    for (std::uint64_t at = 0; at < extent.length && found.size() < most_exports; at += symbol_size) {
        constexpr std::uint64_t absolute = 0xFFF1; // As the names of symbol versions are.
        const bool is_local = symbols.u8(at + 4) >> 4U == 0;
        const bool is_defined = symbols.u16(at + 6) != 0 && symbols.u16(at + 6) != absolute;
        const std::string_view name = names.text(symbols.u32(at), longest_symbol);
        if (is_defined && !is_local && !linkers_own.contains(name))
            found.emplace_back(name);
    }
    return found;
}

} // namespace host::elf

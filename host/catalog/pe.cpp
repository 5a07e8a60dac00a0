// Offsets are those of PE32+, as in Microsoft's "PE Format".
#include "catalog/formats.hpp"

namespace host::pe {
namespace {

constexpr std::uint64_t coff_header_size = 24; // With the signature before it.

std::uint64_t find_coff_header(LibraryBytes& file) {
    const std::uint64_t offset = file.fields({0x3C, 4}).u32(0);
    if (file.read({offset, 4}) != std::string_view("PE\0\0", 4))
        throw incomplete_library();
    return offset;
}

class Image {
public:
    struct Section {
        std::string name;
        std::uint64_t address;
        std::uint64_t used; ///< The rest of the extent is padding.
        Extent extent;
    };
    enum Directory : std::uint64_t { export_table = 0, import_table = 1, relocation_table = 5 };

    explicit Image(LibraryBytes& file) {
        constexpr std::uint64_t section_size = 40;
        const std::uint64_t start = find_coff_header(file);
        const Fields coff = file.fields({start, coff_header_size});
        optional_header_ = file.fields({start + coff_header_size, coff.u16(20)});
        const Fields table = file.fields({start + coff_header_size + coff.u16(20), coff.u16(6) * section_size});
        for (std::uint64_t at = 0; at < coff.u16(6) * section_size; at += section_size) {
            const Extent extent{table.u32(at + 20), table.u32(at + 16)};
            file.require(extent);
            sections.push_back({std::string(table.text(at, 8)), table.u32(at + 12), table.u32(at + 8), extent});
        }
    }

    /// Where a table lies in the file; of no length if there is none.
    Extent directory(Directory which) const {
        const std::uint64_t at = 112 + 8 * which;
        if (optional_header_.u32(108) <= which || optional_header_.u32(at + 4) == 0)
            return {0, 0};
        return {offset_of(optional_header_.u32(at)), optional_header_.u32(at + 4)};
    }

    std::uint64_t offset_of(std::uint64_t address) const {
        for (const Section& section : sections) {
            if (address >= section.address && address - section.address < section.extent.length)
                return section.extent.offset + address - section.address;
        }
        throw incomplete_library();
    }

    std::vector<Section> sections;

private:
    Fields optional_header_{""};
};

std::string name_at(LibraryBytes& file, std::uint64_t offset) {
    return std::string(
        file.fields({offset, std::min<std::uint64_t>(longest_symbol, file.size() - offset)}).text(0, longest_symbol));
}

} // namespace

std::string processor(LibraryBytes& file) {
    const std::uint64_t machine = file.fields({find_coff_header(file), coff_header_size}).u16(4);
    switch (machine) {
    case 0x014C:
        return "32-bit x86";
    case 0x01C4:
        return "32-bit ARM";
    case 0x8664:
        return "x86-64";
    case 0xAA64:
        return "ARM64";
    default:
        return "PE machine " + std::to_string(machine);
    }
}

std::optional<Extent> find_manifest(LibraryBytes& file) {
    const Image image(file);
    // The relocations come last, so they are still zeros while a copy fills a file of its final size.
    const Extent relocations = image.directory(Image::relocation_table);
    if (relocations.length >= 8 && file.fields({relocations.offset + relocations.length - 8, 8}).u64(0) == 0)
        throw incomplete_library();

    for (const Image::Section& section : image.sections) {
        if (section.name == manifest_section)
            return Extent{section.extent.offset, std::min(section.used, section.extent.length)};
    }
    return std::nullopt;
}

std::vector<std::string> exports(LibraryBytes& file) {
    const Image image(file);
    const Extent extent = image.directory(Image::export_table);
    std::vector<std::string> names;
    if (extent.length == 0)
        return names;
    const Fields directory = file.fields({extent.offset, 40});
    for (std::uint64_t index = 0; index < std::min<std::uint64_t>(directory.u32(24), most_exports); ++index) {
        const std::uint64_t address = file.fields({image.offset_of(directory.u32(32)) + 4 * index, 4}).u32(0);
        names.push_back(name_at(file, image.offset_of(address)));
    }
    return names;
}

std::vector<std::string> imports(LibraryBytes& file) {
    constexpr std::uint64_t entry_size = 20;
    constexpr std::uint64_t most_entries = 1000; // Each is looked up among all the sections.
    const Image image(file);
    Extent extent = image.directory(Image::import_table);
    extent.length = std::min(extent.length, most_entries * entry_size);
    const Fields table = file.fields(extent);
    std::vector<std::string> names;
    for (std::uint64_t at = 0; at + entry_size <= extent.length && table.u32(at + 12) != 0; at += entry_size) {
        names.push_back(name_at(file, image.offset_of(table.u32(at + 12))));
    }
    return names;
}

} // namespace host::pe

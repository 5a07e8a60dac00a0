#include "catalog/library.hpp"

#include "catalog/formats.hpp"
#include "system/system.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/predef/architecture.h>

#include <algorithm>
#include <cstring>
#include <fstream>

namespace host {
namespace {

#if BOOST_ARCH_X86_64
constexpr const char* own_processor = "x86-64";
#elif BOOST_ARCH_ARM && BOOST_ARCH_WORD_BITS == 64
constexpr const char* own_processor = "ARM64";
#else
#error "Dropcade reads libraries for x86-64 and ARM64 only"
#endif

const bool on_windows = std::string_view(system::library_suffix) == ".dll";
constexpr std::uint64_t longest_manifest = std::uint64_t{256} * 1024;

std::string system_of(LibraryBytes& file) {
    if (file.size() == 0)
        throw Failure(message("The file is empty. Copy or download it again."));
    const std::string magic = file.read({0, std::min<std::uint64_t>(file.size(), 4)});
    if (magic == "\177ELF")
        return "Linux";
    if (magic.starts_with("MZ"))
        return "Windows";
    if (magic == "\xCF\xFA\xED\xFE" || magic == "\xCA\xFE\xBA\xBE")
        return "macOS";
    if (magic.size() < 4 || magic == std::string(4, '\0'))
        throw incomplete_library();
    throw Failure(message("This is not a library, whatever its name says. Download the game again; if it came as an "
                          "archive, unpack it."));
}

} // namespace

bool is_named_like_library(const fs::path& file) {
    const std::string name = boost::to_lower_copy(kit::to_utf8(file.filename()), std::locale::classic());
    const std::string unversioned = name.substr(0, name.find_last_not_of("0123456789.") + 1);
    const bool is_so = name.ends_with(".so") || (unversioned.ends_with(".so") && name[unversioned.size()] == '.');
    return !name.starts_with('.') && (is_so || name.ends_with(".dll") || name.ends_with(".dylib"));
}

std::vector<fs::path> libraries_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (is_named_like_library(entry->path()) && !entry->is_directory(error))
            files.push_back(entry->path());
    }
    std::ranges::sort(files, {}, &fs::path::native);
    return files;
}

Manifest read_manifest(const fs::path& file) {
    // Opening a named pipe would block.
    std::error_code error;
    if (!fs::is_regular_file(file, error))
        throw Failure(message("There is no file there. If it is a link, what it points to has moved."));
    std::ifstream stream;
    stream.rdbuf()->pubsetbuf(nullptr, 0); // Only small pieces are read, far apart.
    stream.open(file, std::ios::binary);
    if (!stream)
        throw Failure(message("The file can't be read ({0}). Check its permissions.", std::strerror(errno)));
    return read_manifest(stream);
}

Manifest read_manifest(std::istream& library) {
    LibraryBytes file(library);
    const std::string own_system = on_windows ? "Windows" : "Linux";
    if (const std::string built_for = system_of(file); built_for != own_system) {
        throw OtherLibrary(message("It was built for {0}. Get the game's version for {1}, a {2} file.", built_for,
                                   own_system, system::library_suffix));
    }
    if (const std::string built_for = on_windows ? pe::processor(file) : elf::processor(file);
        built_for != own_processor) {
        throw OtherLibrary(message("It was built for another processor ({0}). Get the game's version for {1}.",
                                   built_for, own_processor));
    }

    const std::optional<Extent> extent = on_windows ? pe::find_manifest(file) : elf::find_manifest(file);
    if (!extent) {
        throw OtherLibrary(message("This library is no Dropcade game: it has no manifest. If a game needs it, put the "
                                   "two together in a folder of their own."));
    }
    const std::string bytes = file.read({extent->offset, std::min(extent->length, longest_manifest)});
    const std::size_t end = bytes.find('\0');
    if (end == std::string::npos)
        throw broken_manifest("it must end in NUL within 256 KiB");
    return parse_manifest(std::string_view(bytes).substr(0, end));
}

std::vector<std::string> read_exports(const fs::path& plugin) {
    std::ifstream stream(plugin, std::ios::binary);
    LibraryBytes file(stream);
    return on_windows ? pe::exports(file) : elf::exports(file);
}

std::vector<fs::path> helpers_beside(const fs::path& plugin) {
    std::vector<fs::path> helpers;
    for (const fs::path& file : libraries_in(plugin.parent_path())) {
        try {
            read_manifest(file);
        } catch (const OtherLibrary&) {
            helpers.push_back(file);
        } catch (const Failure&) {
            continue; // The catalog reports it, and loading names it as missing.
        }
    }
    return helpers;
}

} // namespace host

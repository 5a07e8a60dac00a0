#include "runner/loader.hpp"

#include "catalog/formats.hpp"

#include <windows.h>

#include <fstream>
#include <set>

namespace host {
namespace {

std::string first_missing(const fs::path& file, std::set<std::string>& seen) {
    std::ifstream stream(file, std::ios::binary);
    LibraryBytes bytes(stream);
    for (const std::string& name : pe::imports(bytes)) {
        if (!seen.insert(name).second)
            continue;
        const fs::path beside = file.parent_path() / kit::to_path(printable(name));
        if (fs::exists(beside)) {
            if (std::string missing = first_missing(beside, seen); !missing.empty())
                return missing;
        } else if (LoadLibraryA(name.c_str()) == nullptr) {
            return name;
        }
    }
    return {};
}

} // namespace

std::string load_error_text(const std::system_error& error) {
    return "Windows error " + std::to_string(error.code().value());
}

// Windows says only that some module is missing.
std::string missing_library(const fs::path& file, const std::system_error& error) {
    std::set<std::string> seen;
    return error.code().value() == ERROR_MOD_NOT_FOUND ? first_missing(file, seen) : "";
}

} // namespace host

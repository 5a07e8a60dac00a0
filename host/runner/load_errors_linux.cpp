#include "runner/loader.hpp"

namespace host {

std::string load_error_text(const std::system_error& error) {
    // Boost.DLL says "... (dlerror system message: WHAT): ...".
    constexpr std::string_view opening = "dlerror system message: ";
    std::string text = error.what();
    const std::size_t start = text.find(opening);
    if (start == std::string::npos)
        return text;
    return text.erase(text.rfind("):")).substr(start + opening.size());
}

std::string missing_library(const fs::path& file, const std::system_error& error) {
    const std::string text = load_error_text(error);
    const std::size_t end = text.find(": cannot open shared object file");
    return end == std::string::npos || text.starts_with(file.native()) ? "" : text.substr(0, end);
}

} // namespace host

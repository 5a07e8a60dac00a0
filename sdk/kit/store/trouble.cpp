#include "kit/store/trouble.hpp"

namespace kit {

Trouble keep_aside(const std::filesystem::path& file, const std::string& cause) {
    std::error_code error;
    std::filesystem::path kept;
    for (int number = 1; kept.empty() || std::filesystem::exists(kept, error); ++number)
        (kept = file) += ".damaged-" + std::to_string(number);
    std::filesystem::rename(file, kept, error);
    if (error)
        return {Trouble::Kind::unreadable, file, cause};
    return {Trouble::Kind::damaged, kept, cause};
}

} // namespace kit

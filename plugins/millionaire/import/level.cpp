#include "import/level.hpp"

#include "import/text.hpp"
#include "rules/question.hpp"

namespace millionaire::importer {

std::optional<std::size_t> read_level(std::string_view cell) {
    if (const std::optional<std::size_t> number = whole_number(cell); number || cell.empty())
        return number;
    const std::string word = squeezed(cell);
    std::string_view rest = word;
    const bool is_extreme = take_prefix(rest, "very") || take_prefix(rest, "bardzo");
    if (rest == "easy" || rest.starts_with("latw"))
        return is_extreme ? 1 : 2;
    if (is_one_of(rest, {"medium", "normal"}) || rest.starts_with("sredni"))
        return 6;
    if (is_one_of(rest, {"hard", "difficult"}) || rest.starts_with("trudn"))
        return is_extreme ? 12 : 10;
    // "Level 3" or "1 000 zł".
    if (!take_prefix(rest, "level"))
        take_prefix(rest, "poziom");
    return whole_number(rest.substr(0, rest.find_first_not_of("0123456789")));
}

LevelScale::LevelScale(const std::set<std::size_t>& written) {
    if (!written.empty() && (*written.begin() < 1 || *written.rbegin() > std::size_t{top_level}))
        steps_.assign(written.begin(), written.end());
}

int LevelScale::level_of(std::optional<std::size_t> written) const {
    if (!written || steps_.empty())
        return written ? static_cast<int>(*written) : no_level;
    const auto step = std::ranges::lower_bound(steps_, *written) - steps_.begin();
    return 1 + static_cast<int>(step * top_level / std::ssize(steps_));
}

} // namespace millionaire::importer

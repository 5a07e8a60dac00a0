#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace millionaire::importer {

/// A number as written, or the game's level for a word such as "easy".
std::optional<std::size_t> read_level(std::string_view cell);

/// Fits a sheet's levels to the game's. If some lie outside those, as on a ladder of fifteen or as sums of money, all
/// are spread over them in their order.
class LevelScale {
public:
    explicit LevelScale(const std::set<std::size_t>& written = {});

    int level_of(std::optional<std::size_t> written) const;

private:
    /// In rising order; none if they fit as they are.
    std::vector<std::size_t> steps_;
};

} // namespace millionaire::importer

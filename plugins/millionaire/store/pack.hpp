#pragma once

#include "rules/question.hpp"

#include "kit/base/assets.hpp"

namespace millionaire {

/// A pack that comes with the game, as the bytes of its data files. It is parsed only when it has to be stored.
struct BuiltInPack {
    std::string language;
    /// Tab-separated text by level.
    std::map<int, std::string_view> files;

    /// Changes whenever the files do.
    std::int64_t revision() const;

    /// Throws std::runtime_error, naming the line, if one isn't a playable question.
    std::vector<LevelledQuestion> questions() const;
};

/// Finds questions/LANGUAGE/level-NN.tsv and ordering.tsv. A language that has no such folder gets the English pack.
BuiltInPack built_in_pack(const kit::Assets& assets, const std::string& language);

} // namespace millionaire

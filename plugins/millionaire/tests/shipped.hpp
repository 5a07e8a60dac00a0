#pragma once

#include "store/pack.hpp"

#include "kit/testing/scratch_folder.hpp"

#include <list>

namespace millionaire {

/// From the very files that the build embeds.
inline BuiltInPack shipped_pack(const std::string& language) {
    static std::list<std::string> kept;
    static kit::Assets assets;
    if (assets.empty()) {
        const std::filesystem::path root = kit::to_path(MILLIONAIRE_ASSETS);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
            if (!entry.is_regular_file())
                continue;
            const std::string& name = kept.emplace_back(entry.path().lexically_relative(root).generic_string());
            assets[name] = kept.emplace_back(kit::read_bytes(entry.path()));
        }
    }
    return built_in_pack(assets, language);
}

inline void copy_sample(const std::string& sample, const std::filesystem::path& to) {
    kit::write_bytes(to, kit::read_bytes(kit::to_path(SAMPLES) / sample));
}

} // namespace millionaire

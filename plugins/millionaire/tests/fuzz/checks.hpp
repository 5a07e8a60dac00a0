#pragma once

#include "import/draft.hpp"
#include "import/formats/readers.hpp"

#include "kit/testing/fuzz.hpp"

namespace millionaire::importer {

inline void check_reading(const Reading& reading) {
    for (const auto& [level, question] : reading.questions) {
        kit::fuzz_check(is_playable(question, level), "what is imported can be played");
        kit::fuzz_check(level >= no_level && level <= top_level, "its level is one of the game's");
    }
}

/// Gives the bytes to one reader, whatever they look like.
inline void fuzz_reader(Sheet (*read)(std::string_view, Progress&), std::string_view bytes) try {
    std::string text(bytes);
    std::erase(text, '\r');
    Progress progress;
    const Sheet sheet = read(text, progress);
    check_reading(understand(sheet, find_layout(sheet), progress));
} catch (const Refusal&) {
}

inline void fuzz_file(std::string bytes) try {
    Progress progress;
    const Draft draft = make_draft({std::move(bytes), "pack"}, {"en"}, progress);
    check_reading(draft.reading);
    draft.notes();
} catch (const Refusal&) {
}

} // namespace millionaire::importer

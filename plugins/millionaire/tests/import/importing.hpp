#pragma once

#include "import/draft.hpp"

#include <gmock/gmock.h>

namespace millionaire::importer {

using testing::ElementsAre;
using testing::HasSubstr;
using Lines = std::vector<std::string>;

inline Draft draft_of(const std::string& bytes, const Wishes& wishes = {"en"}) {
    Progress progress;
    return make_draft({bytes, "pack"}, wishes, progress);
}

/// One from tests/import/files.
inline std::string file_bytes(const std::string& name) {
    return load_source(kit::to_path(MILLIONAIRE_IMPORT_FILES) / name).bytes;
}

/// Each as "question|answer|*right answer|answer".
inline Lines questions_in(const Draft& draft) {
    Lines lines;
    for (const auto& [level, question] : draft.reading.questions) {
        std::string line = question.text;
        for (const std::size_t place : all_answers(question))
            line += (question.solution == Picks{place} ? "|*" : "|") + question.answers[place];
        lines.push_back(line);
    }
    return lines;
}

inline Lines questions_in(const std::string& bytes, KeyStyle style = KeyStyle::automatic) {
    return questions_in(draft_of(bytes, {"en", false, style}));
}

/// Each as "line: reason".
inline Lines skipped_in(const std::string& bytes) {
    Lines lines;
    const Draft draft = draft_of(bytes);
    for (const Skipped& skipped : draft.reading.skipped)
        lines.push_back(std::to_string(skipped.line) + ": " + skipped.reason.english());
    return lines;
}

inline std::string refusal_of(const std::string& bytes, const Wishes& wishes = {"en"}) try {
    draft_of(bytes, wishes);
    return "not refused";
} catch (const Refusal& refusal) {
    return refusal.what();
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

} // namespace millionaire::importer

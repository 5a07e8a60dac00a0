#pragma once

#include "import/layout.hpp"
#include "import/progress.hpp"
#include "rules/question.hpp"

#include <functional>

namespace millionaire::importer {

struct Skipped {
    std::size_t line;
    /// The start of its question.
    std::string text;
    Message reason;
    /// It waits only for the user to say how keys are read.
    bool is_unsettled = false;
};

/// What was understood of a sheet.
struct Reading {
    /// Playable, and no two the same.
    std::vector<LevelledQuestion> questions;
    /// Each usable question's.
    std::vector<std::size_t> lines;
    std::vector<Skipped> skipped;

    /// The first row that waits for the user, or null.
    const Skipped* first_unsettled() const;
};

/// If there is a `save`, the questions go to it one by one and not into the Reading, which spares their memory.
Reading understand(const Sheet& sheet, const Layout& layout, Progress& progress,
                   const std::function<void(LevelledQuestion)>& save = {});

} // namespace millionaire::importer

#pragma once

#include "import/progress.hpp"
#include "import/workbook.hpp"

namespace millionaire::importer {

/// Decodes it, with the language's Windows code page unless it is Unicode, and reads it in the format that fits best.
Workbook read_text_file(std::string_view bytes, const std::string& language, Progress& progress);

} // namespace millionaire::importer

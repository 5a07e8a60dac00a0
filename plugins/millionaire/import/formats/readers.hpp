// One function a format. They throw a Refusal for a file that is damaged or past a limit.
#pragma once

#include "import/progress.hpp"
#include "import/workbook.hpp"

namespace millionaire::importer {

class Archive;

// These take UTF-8 whose lines end in "\n" or "\r\n".
Sheet read_delimited(std::string_view text, char separator, Progress& progress);
/// Open Trivia Database's, or any other with one object for each question.
Sheet read_json(std::string_view text, Progress& progress);
Sheet read_gift(std::string_view text, Progress& progress);
/// Aiken, and questions as people type them: the question, a line for each answer, and the key.
Sheet read_blocks(std::string_view text, Progress& progress);

/// `language` spells the numbers and dates, which the file holds as values.
Workbook read_xlsx(Archive& archive, const std::string& language, Progress& progress);
Workbook read_ods(Archive& archive, Progress& progress);

} // namespace millionaire::importer

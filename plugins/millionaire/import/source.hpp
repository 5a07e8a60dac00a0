#pragma once

#include "import/progress.hpp"
#include "import/workbook.hpp"

#include <filesystem>

namespace millionaire::importer {

/// A file's content, or pasted text.
struct Source {
    std::string bytes;
    /// For its pack.
    std::string name;
};

/// Throws a Refusal that names the cause.
Source load_source(const std::filesystem::path& file);

/// Tells the format by the content, whatever the file is called. Throws a Refusal.
Workbook read_workbook(std::string_view bytes, const std::string& language, Progress& progress);

} // namespace millionaire::importer

#pragma once

#include "import/limits.hpp"
#include "import/message.hpp"
#include "import/progress.hpp"

#include <wx/mstream.h>
#include <wx/zipstrm.h>

#include <map>
#include <memory>

namespace millionaire::importer {

/// A zip file in memory, which must outlive it.
class Archive {
public:
    explicit Archive(std::string_view bytes);

    bool has(const std::string& part) const { return parts_.contains(part); }

    /// Throws a Refusal if it is missing or damaged, or once all that was unpacked is past the limit.
    std::string unpack(const std::string& part, Progress& progress);

private:
    wxMemoryInputStream bytes_;
    wxZipInputStream zip_;
    std::map<std::string, std::unique_ptr<wxZipEntry>> parts_;
    std::size_t room_ = limits::unpacked_size;
};

Refusal damaged_workbook();

} // namespace millionaire::importer

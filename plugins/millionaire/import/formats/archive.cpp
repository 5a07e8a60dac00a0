#include "import/formats/archive.hpp"

#include "import/workbook.hpp"

namespace millionaire::importer {

Archive::Archive(std::string_view bytes) : bytes_(bytes.data(), bytes.size()), zip_(bytes_, wxConvUTF8) {
    constexpr std::size_t most_parts = 65'536;
    for (std::size_t count = 0; count < most_parts; ++count) {
        std::unique_ptr<wxZipEntry> part(zip_.GetNextEntry());
        if (!part)
            break;
        const std::string name = part->GetInternalName().utf8_string();
        parts_[name] = std::move(part);
    }
    if (zip_.GetLastError() == wxSTREAM_READ_ERROR)
        throw damaged_workbook();
}

std::string Archive::unpack(const std::string& part, Progress& progress) {
    const auto found = parts_.find(part);
    if (found == parts_.end() || !zip_.OpenEntry(*found->second))
        throw damaged_workbook();
    const auto size = static_cast<std::size_t>(found->second->GetSize());
    if (size > room_)
        throw too_large_unpacked();
    room_ -= size;

    std::string content;
    std::string piece(std::size_t{1} << 16U, '\0');
    // The size that the file states may be a lie. Reading to the end has the checksum tested.
    while (zip_.IsOk() && content.size() <= size) {
        progress.report(Progress::Step::reading, 0, size);
        content.append(piece, 0, zip_.Read(piece.data(), piece.size()).LastRead());
    }
    if (zip_.GetLastError() != wxSTREAM_EOF || content.size() != size)
        throw damaged_workbook();
    return content;
}

Refusal damaged_workbook() {
    return Refusal(message("The file is damaged or incomplete. Open it in a spreadsheet program and save it again."));
}

} // namespace millionaire::importer

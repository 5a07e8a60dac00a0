#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace kit {

/// Writes a temporary file, flushes it to the disk and renames it, so that a crash leaves the old content or the new.
/// Throws std::system_error. Writers that may meet hold a FileLock.
void replace_file(const std::filesystem::path& file, std::string_view bytes);

/// Waits for, and holds, a lock that other processes and threads respect. A process that dies lets go of it.
class FileLock {
public:
    /// Creates the file if need be. Throws std::system_error.
    explicit FileLock(const std::filesystem::path& file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    std::intptr_t handle_;
};

} // namespace kit
